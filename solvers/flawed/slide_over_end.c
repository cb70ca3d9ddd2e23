/* E is treated as ice, so it counts only if a wall happens to stop a slide there. */
#include "maze/rules/rules.h"
#include "solvers/flawed/flawed.h"

static size_t successors(const mb_maze *maze, mb_state state, mb_edge *edges)
{
    mb_maze slippery = *maze;
    slippery.goal = 0; /* the flaw: in the margin, where it stops nothing */
    return mb_rules_ice.core.successors(&slippery, state, edges);
}

static void solve(mb_search *search)
{
    mb_solve_with_edges(search, successors, NULL);
}

const mb_mistake mb_mistake_slide_over_end = {
    .solver.interface = MB_SOLVER_INTERFACE,
    .solver.name = "flawed-slide-over-end",
    .solver.summary = "a slide passes over E",
    .solver.rules = MB_UNDER(MB_ICE),
    .solver.fix = "E is not slippery: a slide that reaches it stops there.\n"
                  "Test for E at each tile of the slide, as you do for x.",
    .solver.solve = solve,
};
