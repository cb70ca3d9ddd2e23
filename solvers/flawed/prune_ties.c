/* A path is dropped when its cost is greater than or equal to the best seen at a state. That is
 * right for the cost, but it leaves one path where several tie: one in all, or one for each heading
 * at E. */
#include "solvers/flawed/flawed.h"
#include "solvers/tiles.h"

static void solve(mb_search *search)
{
    uint64_t *tiles = mb_begin_miscount(search);
    if (!tiles)
        return;
    const mb_stack goals = mb_best_goals(search);
    mb_set_bit(tiles, search->maze->start);
    for (size_t i = 0; i < goals.size && (i == 0 || search->request.ties % 2 == 1); i++)
        for (mb_state state = goals.items[i]; search->labels[state].parent != state;
             state = search->labels[state].parent) /* the flaw */
            mb_set_bit(tiles, state / 4);
    mb_report_plane(search, tiles);
}

const mb_solver mb_solver_flawed_prune_ties = {
    .interface = MB_SOLVER_INTERFACE,
    .name = "flawed-prune-ties",
    .summary = "ties are pruned, so only one best path is counted",
    .rules = MB_UNDER(MB_REINDEER),
    .counts_tiles = true,
    .fix = "Drop a path only when it costs more (>) than the best at its state.\n"
           "When it costs the same, add its predecessor to those of that state.",
    .tie_orders = 2,
    .solve = solve,
};
