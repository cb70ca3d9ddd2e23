/* A state is marked as visited when it is queued, as in breadth-first search. Where moves differ in
 * cost, a cheaper way to it may turn up while it waits, and is then refused. */
#include "solvers/flawed/careless.h"

static void search_carelessly(mb_search *search)
{
    const bool is_astar = mb_take_variant(search, 2) == 1;
    mb_careless_search(search,
                       (mb_slips){is_astar ? mb_safe_estimate : NULL, 1, .marks_on_push = true});
}

static void solve(mb_search *search)
{
    mb_with_either_turning(search, search_carelessly);
}

const mb_mistake mb_mistake_mark_on_push = {
    .solver.interface = MB_SOLVER_INTERFACE,
    .solver.name = "flawed-mark-on-push",
    .solver.summary = "a state is marked as visited when it is pushed, not when it is popped",
    .solver.rules = MB_UNDER_UNEVEN_COSTS,
    .solver.counts_tiles = true,
    .solver.fix = "Mark a state when it leaves the queue, and skip it if it comes out again.\n"
                  "Or keep its best cost, and queue it again whenever that improves.",
    .solver.tie_orders = MB_WAYS_TO_TURN * 2 * MB_TIE_ORDERS,
    .solver.solve = solve,
    .variants = MB_WAYS_TO_TURN * 2,
    .only_detours = true,
    .is_repeat = mb_repeats_turning,
};
