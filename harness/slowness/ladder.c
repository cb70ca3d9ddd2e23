#include "harness/slowness/ladder.h"

#include <math.h>

#include "harness/slowness/growth.h"

enum { FIRST_AREA = 49, MOST_HALVINGS = 5, MOST_EFFORT = 1 << 18 };

static const double long_allowance = 5;

/* Of what a run is allowed. */
static double share_used(const meter *with, run_cost taken)
{
    return fmax(work_of(with, taken, EXPANDED) / work_limit(with, EXPANDED),
                work_of(with, taken, CPU_NS) / work_limit(with, CPU_NS));
}

static int by_area(const void *one, const void *other)
{
    const double a = ((const rung *)one)->area, b = ((const rung *)other)->area;
    return (a > b) - (a < b);
}

static const rung *find_rung(const ladder *self, const mb_board *maze)
{
    EACH (one, self->rungs)
        if (same_board(&one->maze, maze))
            return one;
    return NULL;
}

/* Adds it, unless it is there already. NULL if the design has no such maze. */
static const rung *rung_at(meter *with, ladder *self, double area, double allowance)
{
    mb_arena *arena = with->test.arena;
    rung made = {area_drawn(self->plan, area), draw_design(self->plan, with, arena, area)};
    if (!take_maze(with, made.maze))
        return NULL;
    const rung *known = find_rung(self, &made.maze);
    if (known)
        return known;
    made.taken = measure(with, allowance);
    if (made.taken.ending == NOT_ASKED)
        return NULL;
    made.variants = count_variants(&maze_in_hand(with)->maze);
    for (uint32_t i = 0; i < made.variants; i++)
        made.sound[i] = forecast_work(&maze_in_hand(with)->maze, MARKS_ONCE, i, HUGE_VAL);
    PUSH(arena, self->rungs, made);
    SORT(self->rungs, by_area);
    for (size_t i = 0; i < self->rungs.count; i++)
        if (!is_finished(self->rungs.items[i].taken))
            self->rungs.count = i + 1;
    return find_rung(self, &made.maze);
}

/* The steeper it is, the less work it takes to show that. Among loops, any less than a doubling may
 * be only the start of one. */
static bool is_high_enough(const meter *with, const ladder *self)
{
    static const double shares[] = {[UNMEASURED] = 0.4,
                                    [IN_PROPORTION] = 0.4,
                                    [AS_A_POWER] = 0.2,
                                    [BY_A_LEAP] = 0.4,
                                    [BY_DOUBLING] = 0.1};
    const size_t count = count_finished(self);
    const growth_kind kind = growth_of(with, self, with->unit).kind;
    return count > 0 && share_used(with, self->rungs.items[count - 1].taken) >= shares[kind] &&
           (kind == BY_DOUBLING || !self->plan->is_gradual || stopped_rung(self));
}

/* The work can leap from nothing to too much. So this looks below the rung on which the solver was
 * stopped, for one that is high and yet finished. */
static void narrow_last_gap(meter *with, ladder *self)
{
    if (!stopped_rung(self))
        return;
    double high = stopped_rung(self)->area;
    double low = count_finished(self) > 0 ? stopped_rung(self)[-1].area : FIRST_AREA / 2.0;
    for (uint32_t i = 0; i < MOST_HALVINGS && high > 1.04 * low && !is_high_enough(with, self);
         i++) {
        const double middle = sqrt(low * high);
        const rung *between = rung_at(with, self, middle, 1);
        if (between && is_finished(between->taken))
            low = middle;
        else
            high = middle;
    }
}

/* The steps of a ladder without loops are long, and may leave no rung between noise and the top. */
static void add_rung_below_top(meter *with, ladder *self)
{
    const growth rise = growth_of(with, self, with->unit);
    if (self->plan->lacks_loops && rise.high && !is_clear(with, rise.low->taken, with->unit) &&
        rise.high_work > wide_span * rise.low_work && rise.high->area > 4 * rise.low->area)
        rung_at(with, self, rise.high->area / 3, 1);
}

static void confirm_rung(meter *with, ladder *self, const rung *one, double allowance)
{
    if (take_maze(with, one->maze))
        confirm(with, allowance, &self->rungs.items[one - self->rungs.items].taken);
}

/* One pause, as of a garbage collector, looks like a doubling. */
static void confirm_doubling(meter *with, ladder *self)
{
    const growth rise = growth_of(with, self, with->unit);
    if (rise.kind == BY_DOUBLING && with->unit == CPU_NS && !stopped_rung(self))
        confirm_rung(with, self, rise.high, 1);
}

/* Noise on the low rung can hide any growth, and another run of it costs little. A power that is
 * then in doubt becomes clear on a larger maze; if there is none, noise on the top may be all. */
static void settle_doubt(meter *with, ladder *self, double last_area)
{
    growth rise = growth_of(with, self, CPU_NS);
    if (rise.low && rise.kind < BY_A_LEAP)
        confirm_rung(with, self, rise.low, 1);
    rise = growth_of(with, self, CPU_NS);
    if (!is_power_in_doubt(with, self, &rise))
        return;
    const double larger = 1.6 * rise.high->area;
    if (self->plan->lacks_loops && rise.exponent < least_clear_power && larger < last_area)
        rung_at(with, self, larger, long_allowance);
    else
        confirm_rung(with, self, rise.high, 1);
}

/* Few rungs of a doubling are clear of the noise, and more just below the top cost little. */
static void fill_doubling(meter *with, ladder *self)
{
    const growth rise = growth_of(with, self, with->unit);
    if (rise.kind != BY_DOUBLING || with->unit != CPU_NS || !self->plan->is_gradual ||
        !is_finished(rise.high->taken))
        return;
    const double low = rise.low->area, high = rise.high->area;
    for (int32_t thirds = 1; thirds < 3; thirds++)
        rung_at(with, self, low + (high - low) * thirds / 3, 1);
}

/* Without loops the work grows as the square at most, which allows a long step. */
static double step_after(const meter *with, const ladder *self, const rung *last)
{
    const double step = self->plan->is_gradual ? 1.4 : 2;
    if (!last)
        return step;
    if (self->plan->lacks_loops && with->unit == CPU_NS)
        return fmax(
            step, sqrt(0.7 * work_limit(with, CPU_NS) /
                       fmax(work_of(with, last->taken, CPU_NS), 0.02 * work_limit(with, CPU_NS))));
    return self->plan->lacks_loops || !is_clear(with, last->taken, with->unit) ? step * step : step;
}

ladder climb_ladder(meter *with, const design *plan, int32_t last_side)
{
    ladder made = {plan, .needs_clear_power = !plan->build};
    const double last = pow((last_side - 1) | 1, 2);
    double area = fmin(plan->lacks_loops ? 8 * FIRST_AREA : FIRST_AREA, last);
    while (!is_halted(with)) {
        tell_progress(with->test.progress, format(with->test.arena, "trying %s; side", plan->name),
                      (uint64_t)sqrt(area), (uint64_t)last_side);
        const rung *top = rung_at(with, &made, area, 1);
        confirm_doubling(with, &made);
        if (area == last || stopped_rung(&made) || is_high_enough(with, &made) ||
            (top && effort_of(&maze_in_hand(with)->maze) > MOST_EFFORT))
            break;
        area *= step_after(with, &made, top);
        area = area > 0.7 * last ? last : area;
    }
    narrow_last_gap(with, &made);
    add_rung_below_top(with, &made);
    settle_doubt(with, &made, last);
    fill_doubling(with, &made);
    return made;
}

void retry_stopped_rung(meter *with, ladder *self)
{
    confirm_rung(with, self, stopped_rung(self), long_allowance);
}
