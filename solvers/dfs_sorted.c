/* Depth-first search that heads for the goal first. It finds some path sooner, and so has a bound
 * to prune with sooner, but it must still rule out every other path. */
#include "solvers/algorithms.h"

static void solve(mb_search *search)
{
    mb_depth_first(search, (mb_dfs_style){.nearest_first = true});
}

const mb_solver mb_solver_dfs_sorted = {
    .interface = MB_SOLVER_INTERFACE,
    .name = "dfs-sorted",
    .summary = "dfs, trying first the successor nearest to the goal",
    .rules = MB_UNDER_ANY_RULES,
    .counts_tiles = true,
    .is_slow = true,
    .solve = solve,
};
