#include "maze/base/cpu.h"

#include <stdlib.h>
#include <string.h>

const char *mb_cpu_path_name(mb_cpu_path path)
{
    return path == MB_CPU_AVX2 ? "avx2" : "portable";
}

static bool can_run_avx2_path(void)
{
#ifdef MB_CAN_DETECT_LZCNT
    if (!__builtin_cpu_supports("lzcnt"))
        return false;
#endif
#if MB_HAS_AVX2_PATH
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
#else
    return false;
#endif
}

mb_cpu_path mb_best_cpu_path(void)
{
    return can_run_avx2_path() ? MB_CPU_AVX2 : MB_CPU_PORTABLE;
}

mb_cpu_path mb_cpu_path_in_use(void)
{
    const char *forced = getenv("MAZEBENCH_CPU");
    if (forced && strcmp(forced, mb_cpu_path_name(MB_CPU_PORTABLE)) == 0)
        return MB_CPU_PORTABLE;
    return mb_best_cpu_path();
}
