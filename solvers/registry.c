/* To add a solver, define `const mb_solver mb_solver_NAME` in a file of its own and name it here.
 * For a flawed one, that is `const mb_mistake mb_mistake_NAME`. */
#include "solvers/registry.h"

#include <string.h>

#include "maze/base/bits.h"
#include "solvers/flawed/mistake.h"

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
    X(greedy) \
    X(jps) \
    X(fast) \
    X(fast_prepared) \
    X(fast_indexed)

#define MISTAKES(X) \
    X(no_heading) \
    X(cheap_uturn) \
    X(fewest_turns) \
    X(overestimate) \
    X(first_arrival) \
    X(no_uturn) \
    X(fixed_corners) \
    X(square_grid) \
    X(wrong_facing) \
    X(free_first_turn) \
    X(merge_by_tile) \
    X(backtrack_once) \
    X(any_arrival) \
    X(prune_ties) \
    X(one_heading) \
    X(slide_over_end) \
    X(stop_on_start) \
    X(distance_first) \
    X(mark_on_push) \
    X(stop_on_push) \
    X(overwrite) \
    X(first_meeting) \
    X(cached_dfs) \
    X(missing_move) \
    X(overflow) \
    X(counts_start) \
    X(forgets_state) \
    X(merge_unequal) \
    X(skips_start_tile) \
    X(no_diagonals) \
    X(cuts_corners) \
    X(pays_on_leaving) \
    X(right_and_down) \
    X(greedy) \
    X(estimate_times_weight) \
    X(stack) \
    X(goal_among_successors) \
    X(fewest_steps)
/* clang-format on */

#define DECLARE_SOLVER(name) extern const mb_solver mb_solver_##name;
#define DECLARE_MISTAKE(name) extern const mb_mistake mb_mistake_##name;
#define SOLVER(name) &mb_solver_##name,
#define MISTAKE(name) &mb_mistake_##name,
#define FLAWED_SOLVER(name) &mb_mistake_##name.solver,

SOLVERS(DECLARE_SOLVER)
MISTAKES(DECLARE_MISTAKE)
static const mb_solver *const all[] = {SOLVERS(SOLVER) MISTAKES(FLAWED_SOLVER)};
static const mb_mistake *const mistakes[] = {MISTAKES(MISTAKE)};

bool mb_runs_only_when_named(const mb_solver *solver)
{
    return solver == &mb_solver_greedy ||     /* it promises nothing of its cost */
           solver == &mb_solver_fast_indexed; /* it may take a minute on all cores for each map */
}

/* These only go forward, and add up nothing but what mb_expand() gives them. */
static bool can_pay_dearest(const mb_solver *solver)
{
    static const mb_solver *const able[] = {&mb_solver_dfs,
                                            &mb_solver_dfs_sorted,
                                            &mb_solver_dfs_memo,
                                            &mb_solver_bfs_per_path,
                                            &mb_solver_bfs,
                                            &mb_solver_dijkstra_scan,
                                            &mb_solver_dijkstra,
                                            &mb_solver_astar,
                                            &mb_solver_fast,
                                            &mb_mistake_mark_on_push.solver,
                                            &mb_mistake_stop_on_push.solver,
                                            &mb_mistake_overwrite.solver,
                                            &mb_mistake_missing_move.solver,
                                            &mb_mistake_right_and_down.solver,
                                            &mb_mistake_stack.solver,
                                            &mb_mistake_forgets_state.solver};
    for (size_t i = 0; i < MB_COUNT(able); i++)
        if (able[i] == solver)
            return true;
    return false;
}

bool mb_can_solve(const mb_solver *solver, const mb_ruleset *rules)
{
    return mb_solver_knows(solver, &rules->core) && !rules->computes_answer &&
           (rules->objective == MB_SUM || can_pay_dearest(solver));
}

const mb_solver *mb_solver_at(size_t index)
{
    return index < MB_COUNT(all) ? all[index] : NULL;
}

const mb_mistake *mb_mistake_at(size_t index)
{
    return index < MB_COUNT(mistakes) ? mistakes[index] : NULL;
}

const mb_solver *mb_solver_find(const char *name)
{
    for (size_t i = 0; i < MB_COUNT(all); i++)
        if (strcmp(all[i]->name, name) == 0)
            return all[i];
    return NULL;
}
