#include "harness/slowness/stall.h"

#include <math.h>

#include "harness/shrink/shrink.h"

static const double few_steps = 1e4, shrinking_allowance = 0.2;

/* An estimate may be this far off. */
static const double leeway = 8;

/* A small maze can hold more paths than the larger ones on which the work was seen to double. */
static bool has_countless_paths(const meter *with)
{
    return forecast_work(&maze_in_hand(with)->maze, MARKS_PER_PATH, 0, work_limit(with, EXPANDED))
        .is_cut_short;
}

/* Of the maze in hand. */
static bool growth_explains(const meter *with, ladder_list ladders, double area, double spent_ns)
{
    const ladder *steepest = steepest_ladder(with, ladders, CPU_NS, area);
    if (!steepest)
        return false;
    const growth rise = growth_of(with, steepest, CPU_NS);
    if (rise.kind == BY_A_LEAP)
        return false;
    return rise.kind == BY_DOUBLING ? area >= rise.low->area || has_countless_paths(with)
                                    : leeway * estimate_work(&rise, area) >= spent_ns;
}

/* Shrinking has run the solver only briefly, so the result gets a whole run. */
static rung shrunk(meter *with, rung first, double seconds)
{
    observation least = {first.maze, with->test.rules, {first.taken.ending}};
    allow_work(with, shrinking_allowance);
    with->has_failed =
        shrink_maze(&with->test, NULL, seconds, &least, with->error) == SHRINKING_FAILED;
    take_maze(with, least.maze);
    const rung small = {(double)mb_board_area(&least.maze), least.maze, measure(with, 1)};
    return is_stopped(small.taken.ending) ? small : first;
}

static stall judge_smallest(meter *with, rung small)
{
    take_maze(with, small.maze);
    if (!has_maze_in_hand(with))
        return (stall){IS_UNEXPLAINED, small};
    const query *asked = maze_in_hand(with);
    const bool lacks_path = asked->truth.cost == MB_INFINITE;
    const forecast all = forecast_work(&asked->maze, MARKS_PER_PATH, 0, few_steps);
    const bool is_tiny =
        !all.is_cut_short && small.area < few_steps &&
        (lacks_path || !forecast_work(&asked->maze, MARKS_NOTHING, 0, few_steps).is_cut_short);
    return (stall){is_tiny ? IS_ENDLESS : IS_UNEXPLAINED, small, all.tolls[STEPS], lacks_path};
}

/* The maze may be the user's own, so only the promises that it keeps are kept as it shrinks. */
stall explain_stall(meter *with, slow_evidence *found, rung seen, double spent_ns,
                    double shrinking_seconds)
{
    take_maze(with, seen.maze);
    if (!has_maze_in_hand(with) || !is_stopped(seen.taken.ending))
        return (stall){is_finished(seen.taken) ? IS_UNREPEATED : IS_UNEXPLAINED, seen};
    const promise_list all = with->test.promises,
                       kept = promises_kept(with->test.arena, maze_in_hand(with));
    if (maze_in_hand(with)->truth.cost == MB_INFINITE) {
        if (never_gives_up(with, found))
            return judge_smallest(with, found->closed);
        take_maze(with, seen.maze); /* in place of the one that it was just asked */
    }
    if (is_stopped_at_work(with, seen.taken) &&
        growth_explains(with, found->ladders, seen.area, fmax(spent_ns, seen.taken.spent[CPU_NS])))
        return (stall){HAS_GROWN, seen};
    with->test.promises = kept;
    const rung small = shrunk(with, seen, shrinking_seconds);
    with->test.promises = all;
    return judge_smallest(with, small);
}
