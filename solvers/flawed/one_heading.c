/* The walk back starts from the one state in which the search first reached the end. Best paths
 * that arrive there with another heading are lost. */
#include "solvers/flawed/flawed.h"
#include "solvers/tiles.h"

static void solve(mb_search *search)
{
    if (!mb_begin_miscount(search))
        return;
    mb_stack goals = mb_best_goals(search);
    if (goals.size == 0)
        return;
    goals.items[0] = goals.items[search->request.ties % goals.size]; /* the flaw */
    goals.size = 1;
    search->result.tiles = mb_count_tiles(search, goals);
}

const mb_mistake mb_mistake_one_heading = {
    .solver.interface = MB_SOLVER_INTERFACE,
    .solver.name = "flawed-one-heading",
    .solver.summary = "the walk back starts from one heading at the end",
    .solver.rules = MB_UNDER(MB_REINDEER),
    .solver.counts_tiles = true,
    .solver.fix = "Best paths can reach E with different headings at the same cost.\n"
                  "Finish the search at that cost, and walk back from each of them.",
    .solver.tie_orders = 4,
    .solver.solve = solve,
    .only_miscounts = true,
};
