/* A step is charged the weight of the tile that it leaves. The start is then paid for, and the goal
 * is not. */
#include "solvers/flawed/flawed.h"

static void solve(mb_search *search)
{
    const mb_rules *rules = search->maze->rules;
    const bool has_weights = mb_ruleset_of(rules)->has_weights;
    /* An edge into a tile has that tile's weight, and leads to the same neighbour. */
    mb_solve_with_edges(search, has_weights ? rules->predecessors : rules->successors, NULL);
}

const mb_mistake mb_mistake_pays_on_leaving = {
    .solver.interface = MB_SOLVER_INTERFACE,
    .solver.name = "flawed-pays-on-leaving",
    .solver.summary = "a step costs the weight of the tile that it leaves",
    .solver.rules = MB_UNDER(MB_OTHER_RULES),
    .solver.fix = "Add the weight of the neighbour, not that of the tile in hand.\n"
                  "The start is never entered, so it costs nothing; the goal is, so it counts.",
    .solver.solve = solve,
};
