/* The rule sets, and what their files share. */
#ifndef MB_RULES_H
#define MB_RULES_H

#include <stdlib.h>

#include "maze/base/bits.h"
#include "maze/ruleset.h"

extern const mb_ruleset mb_rules_reindeer, mb_rules_ice, mb_rules_grid4, mb_rules_octile,
    mb_rules_weighted;

extern const mb_testing mb_day16_testing;

enum { MB_FLOOR_INK = 0xffffff, MB_WALL_INK = 0x3b3f46 };

/* One step in each mb_direction. Rules without diagonals use the first four. */
extern const mb_move mb_compass_moves[8];
mb_repeated_move mb_steps_between(mb_point from, mb_point to);

/* The way from a cell to the goal, as the crow flies. */
static inline mb_point mb_way_to_goal(const mb_maze *maze, mb_cell cell)
{
    const mb_point from = mb_point_of(&maze->grid, cell), to = mb_point_of(&maze->grid, maze->goal);
    return (mb_point){to.x - from.x, to.y - from.y};
}

static inline mb_cost mb_manhattan(mb_point way)
{
    return (mb_cost)abs(way.x) + (mb_cost)abs(way.y);
}

/* The costs of the two kinds of step. They solve Pell's equation D * D = 2 * S * S - 1. */
typedef struct mb_step_costs {
    mb_cost straight, diagonal;
} mb_step_costs;

#define MB_OCTILE_COSTS ((mb_step_costs){MB_OCTILE_STRAIGHT, MB_OCTILE_DIAGONAL})

/* Of the best path on open ground. */
static inline mb_cost mb_cost_of_way(mb_point way, mb_step_costs step)
{
    const mb_cost dx = (mb_cost)abs(way.x), dy = (mb_cost)abs(way.y);
    return (dx + dy) * step.straight - (dx < dy ? dx : dy) * (2 * step.straight - step.diagonal);
}

static inline mb_cost mb_octile_distance(mb_point way)
{
    return mb_cost_of_way(way, MB_OCTILE_COSTS);
}

typedef struct mb_step_counts {
    uint64_t straight, diagonal;
} mb_step_counts;

/* By that equation -D is the inverse of D modulo S, which recovers the steps that a cost is made
 * of. If no path has the cost, the diagonal ones alone cost more than it. */
static inline mb_step_counts mb_steps_in(mb_cost cost, mb_step_costs step)
{
    const uint64_t diagonal =
        (step.straight - cost % step.straight) * step.diagonal % step.straight;
    return (mb_step_counts){(cost - diagonal * step.diagonal) / step.straight, diagonal};
}

static inline mb_figure mb_whole_figure(const char *name, uint64_t value)
{
    return (mb_figure){.name = name, .is_whole = true, .whole = value, .real = (double)value};
}

/* For rule sets whose answer is the cost itself. */
mb_figures mb_plain_cost(mb_cost cost);
mb_cost mb_cost_of_plain(const mb_figures *figures);

#endif
