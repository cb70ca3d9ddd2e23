/* The wall clock and the CPU clocks, in nanoseconds from no particular moment. */
#ifndef CLOCK_H
#define CLOCK_H

#include <stdint.h>
#include <time.h>

static inline uint64_t read_clock_ns(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return (uint64_t)time.tv_sec * 1000000000 + (uint64_t)time.tv_nsec;
}

static inline uint64_t now_ns(void)
{
    return read_clock_ns(CLOCK_MONOTONIC);
}

/* What this process has used, over all its threads. */
static inline uint64_t cpu_ns(void)
{
    return read_clock_ns(CLOCK_PROCESS_CPUTIME_ID);
}

/* Unlike that of the process, it stays exact while a timer on CPU time runs, as for a script. */
static inline uint64_t thread_cpu_ns(void)
{
#ifdef __EMSCRIPTEN__
    return now_ns(); /* a browser has no other clock */
#else
    return read_clock_ns(CLOCK_THREAD_CPUTIME_ID);
#endif
}

static inline double seconds_since(uint64_t start_ns)
{
    return (double)(now_ns() - start_ns) * 1e-9;
}

#endif
