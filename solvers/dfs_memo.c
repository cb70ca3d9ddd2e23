/* Depth-first search that remembers the best cost seen at each state, and enters a state again only
 * to improve on it. That ends the listing of all paths, though a state may still be entered many
 * times. */
#include "solvers/algorithms.h"

static void solve(mb_search *search)
{
    mb_depth_first(search, (mb_dfs_style){.memo = true});
}

const mb_solver mb_solver_dfs_memo = {
    .interface = MB_SOLVER_INTERFACE,
    .name = "dfs-memo",
    .summary = "dfs, also pruned against the best cost seen at each state",
    .rules = MB_UNDER_ANY_RULES,
    .counts_tiles = true,
    .is_slow = true,
    .solve = solve,
};
