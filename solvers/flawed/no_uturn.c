/* "Go straight on, left or right; going back is never any use." It is at the start, where the only
 * way out may be behind. */
#include "maze/rules/rules.h"
#include "solvers/flawed/flawed.h"

static size_t without_reversals(mb_state state, mb_edge *edges, size_t count)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (edges[i].state % 4 != (state + 2) % 4) /* the flaw */
            edges[kept++] = edges[i];
    return kept;
}

static size_t successors(const mb_maze *maze, mb_state state, mb_edge *edges)
{
    return without_reversals(state, edges, mb_rules_reindeer.core.successors(maze, state, edges));
}

static size_t predecessors(const mb_maze *maze, mb_state state, mb_edge *edges)
{
    return without_reversals(state, edges, mb_rules_reindeer.core.predecessors(maze, state, edges));
}

static void solve(mb_search *search)
{
    mb_solve_with_edges(search, successors, predecessors);
}

const mb_mistake mb_mistake_no_uturn = {
    .solver.interface = MB_SOLVER_INTERFACE,
    .solver.name = "flawed-no-uturn",
    .solver.summary = "it cannot turn round at the start",
    .solver.rules = MB_UNDER(MB_REINDEER),
    .solver.counts_tiles = true,
    .solver.fix = "Let the start reverse, for two quarter turns.\n"
                  "The simplest way is to make turning left or right a move of its own.",
    .solver.solve = solve,
};
