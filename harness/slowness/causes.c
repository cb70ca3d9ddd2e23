/* A search that multiplies its steps blows up on some designs and not on others, and which they are
 * is its signature. How fast it blows up depends on details that no model can know, so that is not
 * compared. Only a solver that blows up nowhere is weighed for dear steps, in tolls.c. */
#include "harness/slowness/causes.h"

#include <math.h>

/* Such a square holds enough loops for any blow-up, and no path too long for a recursion. */
enum { SIDE_FOR_LOOPS = 41, TINY_AREA = 7 * 7 };

typedef struct symptom {
    mb_board maze;
    bool blows_up;
} symptom;

typedef LIST(symptom) symptom_list;

static bool has_ladder(ladder_list ladders, const design *plan)
{
    EACH (steps, ladders)
        if (equal(steps->plan->name, plan->name))
            return true;
    return false;
}

const ladder *add_ladder(meter *with, slow_evidence *found, const design *plan, int32_t side)
{
    if (has_ladder(found->ladders, plan))
        return NULL;
    const ladder made = climb_ladder(with, plan, MB_MIN(side, longest_side(with)));
    if (made.rungs.count == 0)
        return NULL;
    PUSH(with->test.arena, found->ladders, made);
    return &found->ladders.items[found->ladders.count - 1];
}

static growth_kind kind_of(const meter *with, const ladder *steps)
{
    return growth_of(with, steps, with->unit).kind;
}

static bool blows_up(const meter *with, const ladder *steps)
{
    return kind_of(with, steps) >= BY_A_LEAP;
}

static bool is_seen_to_double(const meter *with, ladder_list ladders)
{
    EACH (steps, ladders)
        if (kind_of(with, steps) == BY_DOUBLING)
            return true;
    return false;
}

bool never_gives_up(meter *with, slow_evidence *found)
{
    if (found->closed.area == 0) {
        found->closed =
            (rung){TINY_AREA, draw_design(&no_way_out, with, with->test.arena, TINY_AREA)};
        take_maze(with, found->closed.maze); /* whatever the promises */
        if (has_maze_in_hand(with) && maze_in_hand(with)->truth.cost == MB_INFINITE)
            found->closed.taken = measure(with, 1);
    }
    return is_stopped_at_work(with, found->closed.taken);
}

/* One that was cut short tells only if it blew up first. */
static symptom_list symptoms_of(meter *with, ladder_list ladders)
{
    mb_arena *arena = with->test.arena;
    const int32_t side = MB_MIN(SIDE_FOR_LOOPS, longest_side(with));
    symptom_list all = {0};
    EACH (steps, ladders)
        if (!stopped_rung(steps) || blows_up(with, steps))
            PUSH(arena, all,
                 (symptom){draw_design(steps->plan, with, arena, side * side),
                           blows_up(with, steps)});
    return all;
}

static bool would_blow_up(const mb_maze *maze, marking how, uint32_t variant)
{
    const double plain = forecast_work(maze, MARKS_ONCE, variant, HUGE_VAL).tolls[STEPS];
    return forecast_work(maze, how, variant, 2e4 + 20 * plain).is_cut_short;
}

static slow_suspect weigh_marking(meter *with, const slow_model *cause, symptom_list symptoms)
{
    size_t agreed[FORECAST_VARIANTS] = {0};
    slow_suspect weighed = {cause};
    EACH (seen, symptoms) {
        take_maze(with, seen->maze);
        weighed.of += has_maze_in_hand(with);
        for (uint32_t i = 0;
             has_maze_in_hand(with) && i < count_variants(&maze_in_hand(with)->maze); i++) {
            agreed[i] +=
                would_blow_up(&maze_in_hand(with)->maze, cause->marks, i) == seen->blows_up;
            weighed.explained = MB_MAX(weighed.explained, agreed[i]);
        }
    }
    weighed.is_plausible = weighed.of > 0 && weighed.explained == weighed.of;
    return weighed;
}

static slow_suspect_list weigh_each_marking(meter *with, symptom_list symptoms)
{
    slow_suspect_list suspects = {0};
    for (size_t i = 0; slow_model_at(i); i++)
        if (slow_model_at(i)->marks != MARKS_ONCE)
            PUSH(with->test.arena, suspects, weigh_marking(with, slow_model_at(i), symptoms));
    return suspects;
}

static size_t count_plausible(slow_suspect_list suspects)
{
    size_t count = 0;
    EACH (named, suspects)
        count += named->is_plausible;
    return count;
}

/* Unless the work is seen to double somewhere, what looks like a leap may be an endless loop. That
 * it ends on the maze without a path only settles a tie, since a limit on the depth ends any
 * search. */
static slow_suspect_list weigh_markings(meter *with, slow_evidence *found)
{
    EACH (steps, found->ladders)
        if (kind_of(with, steps) == BY_A_LEAP && !is_seen_to_double(with, found->ladders))
            retry_stopped_rung(with, steps);
    if (!is_seen_to_double(with, found->ladders))
        return (slow_suspect_list){0};
    symptom_list symptoms = symptoms_of(with, found->ladders);
    const slow_suspect_list suspects = weigh_each_marking(with, symptoms);
    const bool is_endless = never_gives_up(with, found);
    const ending end = found->closed.taken.ending;
    if (!is_endless && (count_plausible(suspects) < 2 || (end != ANSWERED && end != CRASHED)))
        return suspects;
    PUSH(with->test.arena, symptoms, (symptom){found->closed.maze, is_endless});
    return weigh_each_marking(with, symptoms);
}

/* One at a time, since each may rule out the need for the others. */
static bool add_deciding_ladder(meter *with, slow_evidence *found, slow_suspect_list suspects)
{
    for (size_t i = 0; i < MB_COUNT(suspects.items->model->deciders); i++)
        EACH (named, suspects)
            if (named->is_plausible && named->model->deciders[i] &&
                add_ladder(with, found, named->model->deciders[i], INT32_MAX))
                return true;
    return false;
}

static slow_suspect_list weigh_dear_steps(meter *with, slow_evidence *found)
{
    add_ladder(with, found, &bushy_tree, INT32_MAX);
    add_ladder(with, found, &thorny_stems, INT32_MAX);
    add_ladder(with, found, &long_corridor, INT32_MAX);
    bool is_doubtful = false;
    slow_suspect_list suspects = weigh_tolls(with, found->ladders, &is_doubtful);
    while (add_deciding_ladder(with, found, suspects))
        suspects = weigh_tolls(with, found->ladders, &is_doubtful);
    return is_doubtful ? (slow_suspect_list){0} : suspects;
}

static bool has_only_waited(const meter *with, const ladder *steps)
{
    const rung *top = stopped_rung(steps);
    return top && is_stopped(top->taken.ending) && !is_stopped_at_work(with, top->taken);
}

/* Every model of the first kind blows up on tied loops. Where those cannot be built there are only
 * random mazes, which vary too much to single out any cause. */
slow_evidence find_cause(meter *with)
{
    slow_evidence found = {0};
    const ladder *first = add_ladder(with, &found, &tied_loops, SIDE_FOR_LOOPS);
    found.has_designs = first != NULL;
    first = first ? first : add_ladder(with, &found, &random_mazes, INT32_MAX);
    if (!first || has_only_waited(with, first))
        return found;
    if (blows_up(with, first)) {
        add_ladder(with, &found, &untied_loops, SIDE_FOR_LOOPS);
        add_ladder(with, &found, &few_loops, SIDE_FOR_LOOPS);
        found.suspects = weigh_markings(with, &found);
    } else if (found.has_designs) {
        found.suspects = weigh_dear_steps(with, &found);
    }
    add_ladder(with, &found, &random_mazes, INT32_MAX);
    if (is_halted(with))
        found.suspects.count = 0;
    EACH (steps, found.ladders)
        steps->needs_clear_power |= found.suspects.count == 0;
    EACH (named, found.suspects)
        if (named->is_plausible && count_plausible(found.suspects) == 1 && found.has_designs)
            found.cause = named->model;
    return found;
}

const ladder *steepest_ladder(const meter *with, ladder_list ladders, work_unit which, double area)
{
    const ladder *steepest = NULL;
    growth_kind highest = UNMEASURED;
    double most = 0;
    EACH (steps, ladders) {
        const growth rise = growth_of(with, steps, which);
        if (rise.kind == UNMEASURED)
            continue;
        const double work = rise.kind >= BY_A_LEAP ? log(rise.high_work) / sqrt(rise.high->area)
                                                   : estimate_work(&rise, area);
        if (rise.kind > highest || (rise.kind == highest && work > most)) {
            steepest = steps;
            highest = rise.kind;
            most = work;
        }
    }
    return steepest;
}
