/* A table is filled row by row, each cell from those above it and to its left. That finds the best
 * path only if it never goes left or up. */
#include "solvers/flawed/flawed.h"

static size_t successors(const mb_maze *maze, mb_state state, mb_edge *edges)
{
    const mb_maze *real = mb_stand_in_of(maze)->real;
    const mb_move *moves = mb_ruleset_of(real->rules)->moves;
    const size_t count = real->rules->successors(real, state, edges);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const uint8_t move = mb_move_of(real, state, edges[i]);
        const mb_point step = move == MB_NO_MOVE ? (mb_point){0, 0} : moves[move].step;
        if (step.x >= 0 && step.y >= 0) /* the flaw */
            edges[kept++] = edges[i];
    }
    return kept;
}

static void solve(mb_search *search)
{
    mb_solve_with_edges(search, successors, NULL);
}

const mb_mistake mb_mistake_right_and_down = {
    .solver.interface = MB_SOLVER_INTERFACE,
    .solver.name = "flawed-right-and-down",
    .solver.summary = "it only moves right and down",
    .solver.rules = MB_UNDER(MB_GRID4) | MB_UNDER(MB_OTHER_RULES),
    .solver.fix = "A best path may go left or up to pass a wall or heavy ground.\n"
                  "One sweep over a table cannot find that; use Dijkstra's algorithm.\n"
                  "Nor can a queue that is ordered by steps before cost, where there are no walls.",
    .solver.solve = solve,
};
