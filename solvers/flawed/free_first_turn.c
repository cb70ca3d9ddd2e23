/* The start has no heading, or is queued with all four, so the first move never pays for a turn. */
#include "maze/rules/rules.h"
#include "solvers/flawed/flawed.h"

static size_t successors(const mb_maze *maze, mb_state state, mb_edge *edges)
{
    const size_t count = mb_rules_reindeer.core.successors(maze, state, edges);
    for (size_t i = 0; i < count && state == mb_start_state(maze); i++)
        edges[i].cost = 1; /* the flaw */
    return count;
}

static size_t predecessors(const mb_maze *maze, mb_state state, mb_edge *edges)
{
    const size_t count = mb_rules_reindeer.core.predecessors(maze, state, edges);
    for (size_t i = 0; i < count; i++)
        if (edges[i].state == mb_start_state(maze))
            edges[i].cost = 1;
    return count;
}

static void solve(mb_search *search)
{
    mb_solve_with_edges(search, successors, predecessors);
}

const mb_mistake mb_mistake_free_first_turn = {
    .solver.interface = MB_SOLVER_INTERFACE,
    .solver.name = "flawed-free-first-turn",
    .solver.summary = "the turn before the first step is free",
    .solver.rules = MB_UNDER(MB_REINDEER),
    .solver.counts_tiles = true,
    .solver.fix = "Queue the start once, facing east.\n"
                  "A first step in any other direction pays for its turns.",
    .solver.solve = solve,
};
