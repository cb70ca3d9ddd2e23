/* A search for four directions is used where there are eight. */
#include "solvers/flawed/flawed.h"

static size_t successors(const mb_maze *maze, mb_state state, mb_edge *edges)
{
    const mb_maze *real = mb_stand_in_of(maze)->real;
    size_t count = real->rules->successors(real, state, edges);
    while (count > 0 && edges[count - 1].cost == MB_OCTILE_DIAGONAL) /* the flaw */
        count--;
    return count;
}

static void solve(mb_search *search)
{
    mb_solve_with_edges(search, successors, NULL);
}

const mb_mistake mb_mistake_no_diagonals = {
    .solver.interface = MB_SOLVER_INTERFACE,
    .solver.name = "flawed-no-diagonals",
    .solver.summary = "it never moves diagonally",
    .solver.rules = MB_UNDER(MB_OCTILE),
    .solver.fix = "Add the four diagonal moves, at a cost of sqrt 2.\n"
                  "A diagonal is legal only if both tiles beside it are open.",
    .solver.solve = solve,
};
