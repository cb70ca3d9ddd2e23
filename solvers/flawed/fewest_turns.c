/* "A turn costs so much that the fewest turns must win." They do on the real puzzle inputs, but not
 * where the route with fewer turns is over a thousand steps longer. */
#include "solvers/flawed/flawed.h"

static void solve(mb_search *search)
{
    const mb_cost dominant = UINT64_C(1) << 30; /* more than any path's steps */
    mb_maze maze = *search->maze;
    maze.turn_cost = dominant; /* the flaw */
    mb_solve_instead(search, &maze);
    const mb_cost cost = search->result.cost;
    if (search->result.status == MB_SOLVED)
        mb_report_cost(search, cost / dominant * search->maze->turn_cost + cost % dominant);
}

const mb_mistake mb_mistake_fewest_turns = {
    .solver.interface = MB_SOLVER_INTERFACE,
    .solver.name = "flawed-fewest-turns",
    .solver.summary = "the fewest turns are taken to be the cheapest",
    .solver.rules = MB_UNDER(MB_REINDEER),
    .solver.counts_tiles = true,
    .solver.fix = "Order the search by total cost, not by turns and then steps.\n"
                  "One more turn is worth it when it saves over 1000 steps.",
    .solver.solve = solve,
};
