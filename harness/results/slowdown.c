/* Noise only adds time, so a row's true time lies between its quickest round and its median. That
 * gives an interval for the ratio of two rows.
 *
 * A shared machine also changes speed for seconds on end, which no CPU clock shows. The calibration
 * load shows that it did, but not what that did to a solver: a busy sibling thread that slows the
 * load by a quarter can slow one solver by a third and another twofold. So no time is corrected by
 * the load. It only says how much wider the interval must be. */
#include "harness/results/slowdown.h"

#include <math.h>

/* On a steady machine, the middle half of the load's times in both runs lie within this factor. */
static const double steady_range = 1.1;

/* A solver may feel a drift up to this power of what the load does. */
static const double most_sensitivity = 3;

/* The least that is allowed for what the load misses. On a steady machine that is mostly where
 * things lie in memory. On any other, equal runs can differ twofold. */
static const double least_allowance = 1.07, allowance_in_doubt = 2.5;

/* The load's times in a case's first rounds, sorted. A coarse clock may have stored some as 0. */
static series load_times(mb_arena *arena, const record *one, size_t rounds)
{
    series times = {0};
    for (size_t i = 0; i < MB_MIN(rounds, one->calibration_ns.count); i++)
        if (one->calibration_ns.items[i] > 0)
            PUSH(arena, times, one->calibration_ns.items[i]);
    sort_series(times);
    return times;
}

static double drift_between(series old, series new)
{
    return old.count > 0 ? median_of(new) / median_of(old) : 0;
}

double calibration_drift(mb_arena *arena, const record *old, const record *new)
{
    return drift_between(load_times(arena, old, SIZE_MAX), load_times(arena, new, SIZE_MAX));
}

static double lower_quartile(series sorted)
{
    return sorted.items[(sorted.count - 1) / 4];
}

static double upper_quartile(series sorted)
{
    return sorted.items[sorted.count - 1 - (sorted.count - 1) / 4];
}

/* Both runs are taken together, since a machine can be evenly slow for the whole of one. */
static bool is_even(series old, series new)
{
    if (old.count == 0 || new.count == 0)
        return false;
    const double slowest = fmax(upper_quartile(old), upper_quartile(new));
    const double quickest = fmin(lower_quartile(old), lower_quartile(new));
    return slowest <= steady_range * quickest;
}

bool was_steady(mb_arena *arena, const record *old, const record *new)
{
    return !was_crowded(old) && !was_crowded(new) &&
           is_even(load_times(arena, old, SIZE_MAX), load_times(arena, new, SIZE_MAX));
}

/* Such a time holds what the load cannot feel: the kernel, other cores, and waiting for them. */
static bool is_on_wall_clock(placed_row place)
{
    return place.entry->waits || equal(place.one->kind, "process");
}

/* The most that the machine can have slowed a solver, if it slowed the load by `drift`. */
static double allowance_for(double drift, bool is_in_doubt)
{
    return fmax(pow(drift, most_sensitivity), is_in_doubt ? allowance_in_doubt : least_allowance);
}

/* First askings are slower than repeats, so they can be compared only with their like. */
static series comparable_times(mb_arena *arena, placed_row own, const row *other)
{
    row entry = *own.entry;
    if (other->first_ns.count == 0)
        entry.first_ns = (series){0};
    return headline_times(arena, own.one, &entry);
}

/* A competition entry was timed on another clock in the runs that have no first askings. */
static bool has_changed_clock(const row *old, const row *new)
{
    const bool is_entry = old->first_steps_ns.count > 0 || new->first_steps_ns.count > 0;
    return is_entry && (old->first_ns.count > 0) != (new->first_ns.count > 0);
}

slowdown measure_slowdown(mb_arena *arena, placed_row old, placed_row new, machine_state machine)
{
    const series old_times = comparable_times(arena, old, new.entry),
                 new_times = comparable_times(arena, new, old.entry);
    const estimate was = estimate_of(old_times), is = estimate_of(new_times);
    slowdown found = {was.median, is.median};
    if (has_changed_clock(old.entry, new.entry)) {
        found.doubt = "one run timed this entry by an older method";
        return found;
    }

    const series old_load = load_times(arena, old.one, old_times.count),
                 new_load = load_times(arena, new.one, new_times.count);
    if (machine == ANOTHER_MACHINE)
        found.doubt = "the machines differ";
    else if (is_on_wall_clock(old) || is_on_wall_clock(new))
        found.doubt = "it is timed by the wall clock";
    else if (machine == UNSTEADY || !was_steady(arena, old.one, new.one) ||
             !is_even(old_load, new_load))
        found.doubt = "the machine was not steady";

    const double measured = drift_between(old_load, new_load), drift = measured > 0 ? measured : 1;
    const double low = is.min / was.median / allowance_for(drift, found.doubt != NULL),
                 high = is.median / was.min * allowance_for(1 / drift, found.doubt != NULL);
    found.ratio = (estimate){low, is.median / was.median, low, high};
    return found;
}
