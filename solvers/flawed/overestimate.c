/* A* with a heuristic that claims too much: here, three times the safe estimate. The search reaches
 * the goal by a greedy route before it has looked at a better one. */
#include "solvers/flawed/flawed.h"

static void solve(mb_search *search)
{
    mb_astar(search, 6); /* the flaw */
}

const mb_solver mb_solver_flawed_overestimate = {
    .interface = MB_SOLVER_INTERFACE,
    .name = "flawed-overestimate",
    .summary = "A* with a heuristic that overestimates",
    .rules = MB_UNDER_ANY_RULES,
    .fix = "The estimate must never exceed the true cost still to come.\n"
           "Use the plain distance to the goal, or 0, which makes it Dijkstra.",
    .solve = solve,
};
