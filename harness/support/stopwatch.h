/* Times this process, and not its neighbours. The wall clock runs on while another process has the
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
    bool has_waited;      /* it gave up the core: to sleep, or for a thread, a child or a disk */
    bool was_descheduled; /* it never waited, and still lost the core for a while */
} lap;

stopwatch start_stopwatch(void);
lap read_stopwatch(stopwatch start);

/* Spins for a moment, and tells how many times as long other work made that take; 1 if it hardly
 * did. */
double measure_crowding(void);

#endif
