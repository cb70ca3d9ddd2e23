/* Breadth-first search that keeps the first path to each state. That path has the fewest moves, but
 * among those it need not be the cheapest: on ice the moves are right and the distance wrong. */
#include "solvers/flawed/careless.h"

static void search_by_moves(mb_search *search)
{
    mb_careless_sweep(search, (mb_slips){.marks_on_push = true});
}

static void solve(mb_search *search)
{
    mb_with_either_turning(search, search_by_moves);
}

const mb_mistake mb_mistake_first_arrival = {
    .solver.interface = MB_SOLVER_INTERFACE,
    .solver.name = "flawed-first-arrival",
    .solver.summary = "breadth-first search keeps the first path to each state",
    .solver.rules = MB_UNDER_UNEVEN_COSTS,
    .solver.fix =
        "Keep the best cost at each state, and queue the state again when that improves.\n"
        "The first path found has the fewest moves, but not always the least cost.",
    .solver.tie_orders = MB_WAYS_TO_TURN * MB_TIE_ORDERS,
    .solver.solve = solve,
    .variants = MB_WAYS_TO_TURN,
    .only_detours = true,
    .is_repeat = mb_repeats_turning,
};
