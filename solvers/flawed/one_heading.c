/* The walk back starts from the one state in which the search first reached the end. Best paths
 * that arrive there with another heading are lost. */
#include "solvers/flawed/flawed.h"
#include "solvers/labels.h"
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

const mb_solver mb_solver_flawed_one_heading = {
    .interface = MB_SOLVER_INTERFACE,
    .name = "flawed-one-heading",
    .summary = "the walk back starts from one heading at the end",
    .rules = MB_UNDER(MB_REINDEER),
    .counts_tiles = true,
    .fix = "Best paths can reach E with different headings at the same cost.\n"
           "Finish the search at that cost, and walk back from each of them.",
    .tie_orders = 4,
    .solve = solve,
};
