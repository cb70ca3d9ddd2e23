/* Vector code is chosen at run time. Every path gives the same answers. */
#ifndef MB_CPU_H
#define MB_CPU_H

#include <stdbool.h>

#if defined(__x86_64__)
#define MB_HAS_AVX2_PATH 1
#else
#define MB_HAS_AVX2_PATH 0
#endif

/* mb_best_cpu_path() must look for each of these. lzcnt speeds up the octile search on AMD, but
 * older compilers cannot look for it, and a cpuid at each call would cost more than it saves. */
#ifdef MB_CAN_DETECT_LZCNT
#define MB_TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt,lzcnt")))
#else
#define MB_TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#endif

typedef enum mb_cpu_path { MB_CPU_PORTABLE, MB_CPU_AVX2 } mb_cpu_path;

const char *mb_cpu_path_name(mb_cpu_path path);
mb_cpu_path mb_best_cpu_path(void); /* that the processor allows */

/* The best path, unless MAZEBENCH_CPU names the portable one. */
mb_cpu_path mb_cpu_path_in_use(void);

#endif
