/* Each successor is tested for the goal, but the start never is. That is harmless unless the start
 * is the goal, as in a grid of one tile. */
#include "solvers/flawed/flawed.h"

static void solve(mb_search *search)
{
    if (!mb_dijkstra_labels(search))
        return;
    const mb_state goal = mb_best_goal(search);
    if (mb_label_of(search, goal) == MB_INFINITE)
        return;
    const mb_state parent = search->labels[goal].parent;
    if (parent != goal && !mb_is_link(search->maze, parent)) /* the flaw */
        mb_report_labels(search);
}

const mb_mistake mb_mistake_goal_among_successors = {
    .solver.interface = MB_SOLVER_INTERFACE,
    .solver.name = "flawed-goal-among-successors",
    .solver.summary = "a start that is the goal has no path, as when only successors are tested",
    .solver.rules = MB_UNDER(MB_GRID4) | MB_UNDER(MB_OCTILE) | MB_UNDER(MB_OTHER_RULES),
    .solver.fix = "Test a state for the goal when it leaves the queue, or test the start first.\n"
                  "Such a path has no steps, so see too that a cost of 0 is not taken for none.",
    .solver.solve = solve,
};
