/* Times a process, and not its neighbours. The wall clock runs on while another process has the
 * core, so the CPU time is read beside it. */
#ifndef STOPWATCH_H
#define STOPWATCH_H

#include <stdbool.h>
#include <stdint.h>

typedef struct stopwatch {
    uint64_t wall_ns, cpu_ns, waits;
} stopwatch;

typedef struct lap {
    /* The lesser of the two clocks. If it waited, the wall clock: CPU time leaves waiting out. */
    double ns;
    double away_ns;       /* off the core, for whatever reason */
    bool has_waited;      /* it gave up the core: to sleep, or for a thread, a child or a disk */
    bool was_descheduled; /* it never waited, and still lost the core for a while */
} lap;

static inline bool is_much_lost(double wall_ns, double own_ns)
{
    return wall_ns > 1.02 * own_ns;
}

stopwatch start_stopwatch(void);
lap read_stopwatch(stopwatch start);

/* What the scheduler tells of other processes. Zeros if it tells nothing. */
typedef struct core_time {
    double ran_ns, queued_ns; /* on a core; ready to run, and without one */
} core_time;

/* Their lap: the wall clock, less the time for which they were kept from the core. */
lap lap_of_others(double wall_ns, core_time used);

/* Spins for a moment, and tells how many times as long other work made that take; 1 if it hardly
 * did. */
double measure_crowding(void);

#endif
