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

const mb_solver mb_solver_flawed_free_first_turn = {
    .interface = MB_SOLVER_INTERFACE,
    .name = "flawed-free-first-turn",
    .summary = "the turn before the first step is free",
    .rules = MB_UNDER(MB_REINDEER),
    .counts_tiles = true,
    .fix = "Queue the start once, facing east.\n"
           "A first step in any other direction pays for its turns.",
    .solve = solve,
};
