/* Paths are ranked by distance, and by moves only when that ties. The rules say the reverse. */
#include "maze/rules/rules.h"
#include "solvers/flawed/flawed.h"

static mb_cost swapped(mb_cost cost)
{
    return cost % MB_ICE_MOVE * MB_ICE_MOVE + cost / MB_ICE_MOVE;
}

static size_t successors(const mb_maze *maze, mb_state state, mb_edge *edges)
{
    const size_t count = mb_rules_ice.core.successors(maze, state, edges);
    for (size_t i = 0; i < count; i++)
        edges[i].cost = swapped(edges[i].cost); /* the flaw */
    return count;
}

static void solve(mb_search *search)
{
    mb_solve_with_edges(search, successors, NULL);
    if (search->result.status == MB_SOLVED)
        mb_report_cost(search, swapped(search->result.cost));
}

const mb_mistake mb_mistake_distance_first = {
    .solver.interface = MB_SOLVER_INTERFACE,
    .solver.name = "flawed-distance-first",
    .solver.summary = "distance is put before the number of moves",
    .solver.rules = MB_UNDER(MB_ICE),
    .solver.fix = "Compare paths by (moves, distance), in that order.\n"
                  "A longer path wins if it has fewer moves.",
    .solver.solve = solve,
};
