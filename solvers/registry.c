/* To add a solver, define `const mb_solver mb_solver_NAME` in a file of its own and name it here.
 */
#include <string.h>

#include "maze/base/bits.h"
#include "solvers/solver.h"

/* clang-format off */
#define SOLVERS(X) \
    X(dfs) \
    X(dfs_sorted) \
    X(dfs_memo) \
    X(bfs_per_path) \
    X(bfs) \
    X(dijkstra_scan) \
    X(dijkstra) \
    X(dijkstra_bidirectional) \
    X(astar) \
    X(astar_weighted) \
    X(jps) \
    X(fast) \
    X(fast_prepared) \
    X(flawed_no_heading) \
    X(flawed_cheap_uturn) \
    X(flawed_fewest_turns) \
    X(flawed_overestimate) \
    X(flawed_first_arrival) \
    X(flawed_no_uturn) \
    X(flawed_fixed_corners) \
    X(flawed_square_grid) \
    X(flawed_wrong_facing) \
    X(flawed_free_first_turn) \
    X(flawed_merge_by_tile) \
    X(flawed_backtrack_once) \
    X(flawed_any_arrival) \
    X(flawed_prune_ties) \
    X(flawed_one_heading) \
    X(flawed_slide_over_end) \
    X(flawed_stop_on_start) \
    X(flawed_distance_first)
/* clang-format on */

#define DECLARE(name) extern const mb_solver mb_solver_##name;
#define ADDRESS(name) &mb_solver_##name,

SOLVERS(DECLARE)
static const mb_solver *const all[] = {SOLVERS(ADDRESS)};

const mb_solver *mb_solver_at(size_t index)
{
    return index < MB_COUNT(all) ? all[index] : NULL;
}

const mb_solver *mb_solver_find(const char *name)
{
    for (size_t i = 0; i < MB_COUNT(all); i++)
        if (strcmp(all[i]->name, name) == 0)
            return all[i];
    return NULL;
}
