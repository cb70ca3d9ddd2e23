/* A subgoal is a tile diagonally next to the corner of a wall. Every best path can be pulled taut
 * so that it bends round walls only at subgoals, and between two in a row it costs what it would on
 * open ground. So the subgoals, joined where no wall and no other subgoal lies between, hold every
 * distance.
 *
 * T. Uras, S. Koenig and C. Hernández, "Subgoal graphs for optimal pathfinding in eight-neighbor
 * grids", 2013. */
#ifndef MB_SUBGOALS_H
#define MB_SUBGOALS_H

#include "solvers/fast/rays.h"

typedef struct mb_subgoals {
    mb_grid grid;
    mb_grid plain; /* its open tiles that are not subgoals, with a mirror */
    uint32_t count;
    uint32_t *node_at; /* for each cell that is a subgoal */
    mb_point *points;
    uint32_t
        *first_link; /* node n is joined to links[first_link[n]] and on, up to those of n + 1 */
    uint32_t *links;
} mb_subgoals;

/* False when a budget is spent. */
bool mb_find_subgoals(mb_search *search, mb_arena *keep, mb_subgoals *graph);

/* Pushes the nodes that an open tile is joined to. */
void mb_link_tile(const mb_subgoals *graph, mb_point tile, mb_stack *nodes);

/* Pushes the jump points that jump point search would queue from an open tile. They are subgoals
 * too, and far fewer than the links on open ground, because a wall that faces the tile has none.
 * Every best path from the tile to another that is not in its sight has an equal that passes one of
 * them.
 * False if it would have to look further than `reach`, a multiple of MB_WINDOW. */
bool mb_find_jump_points(const mb_subgoals *graph, mb_point tile, uint32_t reach, mb_stack *nodes);

/* Whether the path between two open tiles that takes its diagonal steps first meets no wall. */
bool mb_is_in_sight(const mb_subgoals *graph, mb_point from, mb_point to);

/* One end of a query, and the nodes by which a path can leave it. */
typedef struct mb_terminal {
    mb_point at;
    mb_stack nodes;
} mb_terminal;

static inline mb_cost mb_link_cost(const mb_subgoals *graph, mb_point from, uint32_t node)
{
    return mb_octile_between(from, graph->points[node]);
}

#endif
