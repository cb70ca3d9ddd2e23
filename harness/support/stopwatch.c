#include "harness/support/stopwatch.h"

#include <math.h>
#include <sys/resource.h>

#include "harness/support/clock.h"

static uint64_t count_waits(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (uint64_t)usage.ru_nvcsw;
}

/* The wall clock is read innermost, so that it alone times an undisturbed lap. */
stopwatch start_stopwatch(void)
{
    stopwatch start = {.waits = count_waits()};
    start.cpu_ns = cpu_ns();
    start.wall_ns = now_ns();
    return start;
}

lap read_stopwatch(stopwatch start)
{
    const double wall = (double)(now_ns() - start.wall_ns);
    const double cpu = (double)(cpu_ns() - start.cpu_ns);
    const double away = fmax(wall - cpu, 0);
    if (count_waits() > start.waits)
        return (lap){wall, away, .has_waited = true};
    return (lap){wall - away, away, .was_descheduled = is_much_lost(wall, cpu)};
}

/* Threads also queue behind each other, which takes nothing from the whole. */
lap lap_of_others(double wall_ns, core_time used)
{
    const double away = fmax(wall_ns - used.ran_ns, 0);
    return (lap){wall_ns - fmin(fmax(used.queued_ns, 0), away), away};
}

double measure_crowding(void)
{
    static const double spin_ns = 2e7; /* several of the scheduler's slices */
    const stopwatch start = start_stopwatch();
    while ((double)(cpu_ns() - start.cpu_ns) < spin_ns)
        continue;
    const double stretch = (double)(now_ns() - start.wall_ns) / spin_ns;
    return stretch > 1.2 ? stretch : 1;
}
