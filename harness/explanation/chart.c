/* The chart of work against size. */
#include <math.h>

#include "harness/explanation/explanation.h"

enum { HARD_STYLE = 7, RANDOM_STYLE = 6, WORST_STYLE = 0 };

static void add_ladder_curve(const explanation *self, chart *drawn, const ladder *steps,
                             size_t style)
{
    const meter *with = &self->with;
    const bool is_ours = steps == &self->yardstick;
    curve line = {is_ours ? "our Dijkstra, same mazes" : steps->plan->name, style, is_ours};
    EACH (one, steps->rungs) {
        const mark point = {one->area, is_ours ? one->taken.spent[self->unit]
                                               : work_of(with, one->taken, self->unit)};
        const bool is_in_order =
            line.marks.count == 0 || point.x > line.marks.items[line.marks.count - 1].x;
        if (is_stopped(one->taken.ending) && point.y > 0)
            line.aside = point;
        else if (is_finished(one->taken) && is_in_order && point.y > 0 &&
                 (is_ours || is_clear(with, one->taken, self->unit)))
            PUSH(with->test.arena, line.marks, point);
    }
    if (line.marks.count > 0)
        PUSH(with->test.arena, drawn->curves, line);
}

static tick_list round_sides(mb_arena *arena)
{
    static const double sides[] = {5,   7,   10,  14,  20,  30,   50,   70,
                                   100, 140, 200, 300, 500, 1000, 2000, 5000};
    tick_list ticks = {0};
    for (size_t i = 0; i < MB_COUNT(sides); i++)
        PUSH(arena, ticks, (tick){sides[i] * sides[i], format(arena, "%g", sides[i])});
    return ticks;
}

chart chart_of_growth(const explanation *self, const char *name)
{
    const meter *with = &self->with;
    mb_arena *arena = with->test.arena;
    chart drawn = {name,
                   format(arena, "How the work of %s grows", with->test.tested->name),
                   {"side of the maze", SIZES},
                   self->unit == EXPANDED ? (axis){"states expanded", COUNTS}
                                          : (axis){"CPU time, less the start-up", DURATIONS},
                   round_sides(arena),
                   .aside_label = "stopped"};
    if (!self->steepest)
        return drawn;
    add_ladder_curve(self, &drawn, self->steepest, HARD_STYLE);
    EACH (steps, self->evidence.ladders)
        if (steps->plan == &random_mazes && steps != self->steepest)
            add_ladder_curve(self, &drawn, steps, RANDOM_STYLE);
    add_ladder_curve(self, &drawn, &self->yardstick, HARD_STYLE);

    const hard_maze *worst = &self->shown;
    if (self->search.random_count > 0 && is_finished(worst->taken) &&
        is_clear(with, worst->taken, self->unit)) {
        curve point = {"the hardest maze found", WORST_STYLE};
        PUSH(arena, point.marks,
             (mark){(double)mb_board_area(&worst->maze), work_of(with, worst->taken, self->unit)});
        PUSH(arena, drawn.curves, point);
    }
    return drawn;
}
