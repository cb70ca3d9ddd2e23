/* Noise only ever adds time, so a row is represented by its lower quartile: as near the floor as
 * one can go without resting on one lucky process. It is divided by the same of the calibration
 * load. Three things are then uncertain, and their variances add:
 *
 *   1. Which rounds and processes the row happened to get. Its own spread shows that.
 *   2. How the solver feels a drift. A slower clock slows it just as it does the load, but a busy
 *      sibling thread may slow it more or less.
 *   3. Whatever differs from run to run and not within one, such as where things lie in memory. */
#include "harness/results/slowdown.h"

#include <math.h>

#include "harness/support/units.h"

static const double risk_for_a_comparison = 0.01;
static const double least_between_runs = 0.015;
static const double share_of_drift = 0.25, most_drift_by_sibling = 1.4;

static double floor_of(series times)
{
    return quantile(times, 0.25);
}

/* For normal noise the tenth and the sixth tenth are 1.53 deviations apart, and a quartile's error
 * is 1.36 of one over the root of the count. A process serves about two rounds. */
static double deviation_of_floor(series times)
{
    const double spread = log(quantile(times, 0.6) / quantile(times, 0.1)) / 1.53;
    return 1.36 * spread / sqrt((double)times.count / 2);
}

double calibration_drift(const record *old, const record *new)
{
    const double before = floor_of(old->calibration_ns);
    return before > 0 ? floor_of(new->calibration_ns) / before : 0;
}

slowdown measure_slowdown(mb_arena *arena, placed_row old, placed_row new)
{
    const series was = headline_times(arena, old.one, old.entry),
                 is = headline_times(arena, new.one, new.entry);
    const double load = calibration_drift(old.one, new.one), drift = load > 0 ? log(load) : 0;
    return (slowdown){estimate_of(was).median, estimate_of(is).median,
                      log(floor_of(is) / floor_of(was)) - drift,
                      hypot(deviation_of_floor(was), deviation_of_floor(is)), drift};
}

/* Only the spread counts and not the middle, since a change may slow every row alike. Among a few
 * rows, the spread may be the very change that is sought. */
double deviation_between_runs(mb_arena *arena, series changes)
{
    enum { FEWEST_ROWS = 8 };
    series ratios = {0};
    EACH (change, changes)
        PUSH(arena, ratios, exp(*change));
    return fmax(ratios.count >= FEWEST_ROWS ? relative_spread(ratios) : 0, least_between_runs);
}

const char *crowding_text(mb_arena *arena, const run *whole)
{
    size_t crowded = 0;
    const row *waiter = NULL;
    EACH (one, whole->records) {
        crowded += one->descheduled > 0.2;
        EACH (entry, one->rows)
            waiter = entry->waits && one->descheduled > 0.2 ? entry : waiter;
    }
    if (crowded == 0)
        return NULL;
    return format(arena, "The machine was busy in %s, so CPU time stood in for the wall clock%s.",
                  counted(crowded, "case").text,
                  waiter ? format(arena, "; but %s sleeps or waits, so its times may be high", waiter->solver) : "");
}

estimate ratio_of(slowdown measured, double between_runs, size_t rows)
{
    const double of_drift = share_of_drift * fmin(fabs(measured.drift), log(most_drift_by_sibling));
    const double margin = normal_bound(risk_for_a_comparison / (double)rows) *
                          hypot(measured.deviation, hypot(of_drift, between_runs));
    const double low = exp(measured.change - margin);
    return (estimate){low, exp(measured.change), low, exp(measured.change + margin)};
}
