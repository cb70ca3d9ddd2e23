/* Vector code is chosen at run time. Every path gives the same answers. */
#ifndef MB_CPU_H
#define MB_CPU_H

#include <stdbool.h>

#if defined(__x86_64__)
#define MB_HAS_AVX2_PATH 1
#else
#define MB_HAS_AVX2_PATH 0
#endif

/* mb_cpu_allows() must look for each of these. lzcnt speeds up the octile search on AMD, but older
 * compilers cannot look for it, and a cpuid instruction at each call would cost more than it saves.
 */
#ifdef MB_CAN_DETECT_LZCNT
#define MB_TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt,lzcnt")))
#else
#define MB_TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#endif

typedef enum mb_cpu_path { MB_CPU_PORTABLE, MB_CPU_AVX2, MB_CPU_PATH_COUNT } mb_cpu_path;

const char *mb_cpu_path_name(mb_cpu_path path);
bool mb_cpu_allows(mb_cpu_path path);

/* The path that MAZEBENCH_CPU names, if the processor allows it; else the best that it allows. */
mb_cpu_path mb_cpu_path_in_use(void);

#endif
