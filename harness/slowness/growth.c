#include "harness/slowness/growth.h"

#include <math.h>

enum { MANY_STEPS = 1000 };

static double sound_steps(const rung *one)
{
    return 1 + one->sound->tolls[STEPS];
}

/* A rung whose work is lost in the noise counts as a little, so that the growth is understated. */
static double work_on(const meter *with, const rung *one, work_unit which)
{
    return fmax(work_of(with, one->taken, which), noise_in(with, which));
}

/* One maze may be harder than another for any search, and that is no growth. Nor is the cliff that
 * a runtime meets at some size: a search that has gone far without loops has at most the square. */
static growth growth_between(const meter *with, const ladder *self, const rung *low,
                             const rung *high, work_unit which)
{
    growth rise = {UNMEASURED, low, high, work_on(with, low, which), work_on(with, high, which)};
    const double times = fmax(high->area / low->area,
                              self->plan->is_gradual ? 1 : sound_steps(high) / sound_steps(low));
    rise.exponent = log(rise.high_work / rise.low_work) / log(times);
    if (self->plan->lacks_loops && sound_steps(low) > MANY_STEPS)
        rise.exponent = fmin(rise.exponent, 2);
    return rise;
}

/* A count is in proportion whatever its growth, as long as a sound search needs half as many. */
static bool is_proportional(const ladder *self, const growth *rise, work_unit which)
{
    return rise->exponent < (self->needs_clear_power ? least_clear_power : least_power) ||
           (which == EXPANDED && rise->high_work < 2 * sound_steps(rise->high));
}

/* A time on a tiny maze may be the start of anything. So may one that outgrows the square of the
 * area, though a sound search has more to do there too. In a frame the way in is most of a small
 * maze, so there the steps must bear the area out. */
static bool shows_proportion(const meter *with, const growth *rise)
{
    const double least_size = 1000, times = rise->high_work / rise->low_work;
    const rung *low = rise->low, *high = rise->high;
    return fmax(high->area, sound_steps(high)) >= least_size &&
           times < pow(high->area / low->area, 2) &&
           (with->test.tested->promised.only_size.width == 0 ||
            times < pow(sound_steps(high) / sound_steps(low), least_power));
}

/* The highest below this one with no more than this work, or else the first. There must be one. */
static const rung *rung_below(const meter *with, const ladder *self, const rung *high, double most,
                              work_unit which)
{
    const rung *low = high - 1;
    while (low > self->rungs.items && work_on(with, low, which) > most)
        low--;
    return low;
}

/* Work that is near the noise tells little, so the least span will do in place of that. */
static const rung *far_below(const meter *with, const ladder *self, const rung *high,
                             work_unit which)
{
    const double most = fmax(work_on(with, high, which) / wide_span, noise_in(with, which));
    const rung *low = rung_below(with, self, high, most, which);
    const bool has_better =
        low + 1 < high && work_on(with, low, which) < 2 * least_clear_work(with, which) &&
        least_span * work_on(with, low + 1, which) <= work_on(with, high, which);
    return low + has_better;
}

static growth growth_of_finished(const meter *with, const ladder *self, work_unit which)
{
    if (count_finished(self) < 2)
        return (growth){UNMEASURED};
    const rung *high = &self->rungs.items[count_finished(self) - 1];
    growth rise = growth_between(with, self, far_below(with, self, high, which), high, which);
    if (which == CPU_NS && rise.high_work < least_span * rise.low_work)
        return rise;
    if (!is_proportional(self, &rise, which))
        rise.kind = rise.exponent < least_doubling ? AS_A_POWER : BY_DOUBLING;
    else if (which == EXPANDED || shows_proportion(with, &rise))
        rise.kind = IN_PROPORTION;
    return rise;
}

/* A stop is a doubling, and no endless loop, if the work was seen to climb before it. */
static growth growth_to_stop(const meter *with, const ladder *self, work_unit which)
{
    const rung *top = stopped_rung(self);
    const double most = work_on(with, top, which) / least_span;
    growth rise = growth_between(with, self, rung_below(with, self, top, most, which), top, which);
    const bool has_climbed =
        which == CPU_NS && self->plan->is_gradual && is_clear(with, top[-1].taken, which) &&
        work_on(with, top - 1, which) >= least_span * work_on(with, self->rungs.items, which);
    if (rise.low_work <= most && rise.exponent >= least_doubling)
        rise.kind = has_climbed ? BY_DOUBLING : BY_A_LEAP;
    return rise;
}

growth growth_of(const meter *with, const ladder *self, work_unit which)
{
    const growth rise = growth_of_finished(with, self, which);
    const rung *top = stopped_rung(self);
    if (rise.kind == BY_DOUBLING || !top || !is_stopped(top->taken.ending) ||
        count_finished(self) == 0)
        return rise;
    const growth leap = growth_to_stop(with, self, which);
    return leap.kind == UNMEASURED ? rise : leap;
}

bool is_power_in_doubt(const meter *with, const ladder *self, const growth *rise)
{
    const double noise = 0.2; /* in an exponent */
    if (rise->kind == UNMEASURED || rise->exponent > least_clear_power + noise)
        return false;
    return rise->exponent >= least_power - noise ||
           growth_between(with, self, rise->high - 1, rise->high, CPU_NS).exponent >= least_power;
}

/* Work may double with the area or only with the side, and the estimate takes the milder. */
double estimate_work(const growth *rise, double area)
{
    const double low = sqrt(rise->low->area), high = sqrt(rise->high->area);
    if (rise->kind == BY_DOUBLING)
        return rise->high_work *
               pow(rise->high_work / rise->low_work, (sqrt(area) - high) / (high - low));
    return rise->high_work *
           pow(area / rise->high->area, rise->kind == AS_A_POWER ? rise->exponent : 1);
}
