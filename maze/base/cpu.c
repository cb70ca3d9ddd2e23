#include "maze/base/cpu.h"

#include <stdlib.h>
#include <string.h>

const char *mb_cpu_path_name(mb_cpu_path path)
{
    return path == MB_CPU_AVX2 ? "avx2" : "portable";
}

bool mb_cpu_allows(mb_cpu_path path)
{
#if MB_HAS_AVX2_PATH
    if (path == MB_CPU_AVX2)
        return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
#endif
    return path == MB_CPU_PORTABLE;
}

mb_cpu_path mb_cpu_path_in_use(void)
{
    const char *forced = getenv("MAZEBENCH_CPU");
    if (forced && strcmp(forced, mb_cpu_path_name(MB_CPU_PORTABLE)) == 0)
        return MB_CPU_PORTABLE;
    return mb_cpu_allows(MB_CPU_AVX2) ? MB_CPU_AVX2 : MB_CPU_PORTABLE;
}
