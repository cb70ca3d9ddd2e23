/* A shared machine changes speed for seconds at a time, which no CPU clock shows and a short run
 * cannot wait out. So each round is divided by the calibration load of that round, and a row is
 * represented by the median of those. Three things are then uncertain:
 *
 *   1. Which rounds and processes the row happened to get. Its own spread shows that.
 *   2. Whatever differs from run to run and not within one, such as where things lie in memory.
 *   3. How the solver feels a drift. A slower clock slows it just as it does the load, but a busy
 *      sibling thread slows it by up to the square of that. The estimate takes the middle, and the
 *      interval holds both ends. */
#include "harness/results/slowdown.h"

#include <math.h>

static const double risk_for_a_comparison = 0.01, least_between_runs = 0.015,
                    most_between_runs = 0.1;
static const double most_drift_by_sibling = 1.4;

/* The standard error of a median is 1.25 deviations over the root of the count. Neighbours in a
 * series share a process or a moment, so two count as one. */
static double error_of_median(series values)
{
    return 1.25 * relative_spread(values) / sqrt((double)values.count / 2);
}

/* A row's rounds in units of the load, and the load in those same rounds. */
typedef struct calibrated {
    series times, load;
} calibrated;

static calibrated calibrate(mb_arena *arena, placed_row place, bool has_load)
{
    calibrated made = {headline_times(arena, place.one, place.entry)};
    if (!has_load)
        return made;
    made.load = place.one->calibration_ns;
    made.times.count = made.load.count = MB_MIN(made.times.count, made.load.count);
    for (size_t i = 0; i < made.times.count; i++)
        made.times.items[i] /= made.load.items[i];
    return made;
}

static double ratio_of_medians(series new, series old)
{
    return median_of(new) / median_of(old);
}

static bool has_calibration(const record *one)
{
    EACH (time, one->calibration_ns)
        if (*time <= 0)
            return false;
    return one->calibration_ns.count > 0;
}

double calibration_drift(const record *old, const record *new)
{
    return has_calibration(old) && has_calibration(new)
               ? ratio_of_medians(new->calibration_ns, old->calibration_ns)
               : 0;
}

slowdown measure_slowdown(mb_arena *arena, placed_row old, placed_row new)
{
    const bool has_load = has_calibration(old.one) && has_calibration(new.one);
    const calibrated was = calibrate(arena, old, has_load), is = calibrate(arena, new, has_load);
    const double drift = has_load ? ratio_of_medians(is.load, was.load) : 1;
    const double extra = sqrt(fmin(fmax(drift, 1 / most_drift_by_sibling), most_drift_by_sibling));
    return (slowdown){ratio_of_medians(is.times, was.times) / extra,
                      hypot(error_of_median(was.times), error_of_median(is.times)), extra};
}

slowdown pool_slowdowns(mb_arena *arena, slowdown_list cases)
{
    series ratios = {0}, extras = {0};
    EACH (one, cases) {
        PUSH(arena, ratios, one->ratio);
        PUSH(arena, extras, one->extra_drift);
    }
    return (slowdown){median_of(ratios), error_of_median(ratios), median_of(extras)};
}

void add_strays(mb_arena *arena, slowdown_list cases, series *strays)
{
    enum { FEWEST_CASES = 4 };
    if (cases.count < FEWEST_CASES)
        return;
    const double usual = pool_slowdowns(arena, cases).ratio;
    EACH (one, cases)
        PUSH(arena, *strays, one->ratio / usual);
}

/* Among a few rows, or beyond a limit, the spread may be the very change that is sought. */
double deviation_between_runs(series strays)
{
    enum { FEWEST_ROWS = 8 };
    return strays.count >= FEWEST_ROWS ? fmin(relative_spread(strays), most_between_runs) : 0;
}

/* A neighbour can disturb one case far beyond the others, so the strays are given the long tails of
 * Laplace's distribution. Its scale is 0.97 of the deviation that is judged from their median. */
static double margin_of(slowdown measured, double between_runs, double risk)
{
    const double bound = normal_bound(risk);
    const double of_runs = fmax(0.97 * between_runs * -log(2 * risk), bound * least_between_runs);
    return exp(hypot(bound * measured.deviation, of_runs)) *
           fmax(measured.extra_drift, 1 / measured.extra_drift);
}

/* Any one row can raise an alarm, so the rows share the risk at the low end. All must be not slower
 * for a pass, so at the high end they need not. */
estimate interval_of(slowdown measured, double between_runs, size_t rows)
{
    const double low =
        measured.ratio / margin_of(measured, between_runs, risk_for_a_comparison / (double)rows);
    return (estimate){low, measured.ratio, low,
                      measured.ratio * margin_of(measured, between_runs, risk_for_a_comparison)};
}
