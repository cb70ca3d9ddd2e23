/* A neighbour's cost is set without being compared with the one that it has, so the last way into a
 * state wins. If the search then goes on from the cost in its queue, only the goal's is wrong. */
#include "solvers/flawed/careless.h"

static void search_carelessly(mb_search *search)
{
    const bool trusts_queue = mb_take_variant(search, 2) == 1;
    mb_careless_search(search, (mb_slips){.overwrites = true, .trusts_queue = trusts_queue});
}

static void solve(mb_search *search)
{
    mb_with_either_turning(search, search_carelessly);
}

const mb_mistake mb_mistake_overwrite = {
    .solver.interface = MB_SOLVER_INTERFACE,
    .solver.name = "flawed-overwrite",
    .solver.summary = "a state's cost is overwritten without comparing",
    .solver.rules = MB_UNDER_UNEVEN_COSTS,
    .solver.fix = "Store a new cost for a state only if it is lower than the one there.\n"
                  "A later way into a state is often a dearer one.",
    .solver.tie_orders = MB_WAYS_TO_TURN * 2 * 16,
    .solver.solve = solve,
    .variants = MB_WAYS_TO_TURN * 2,
    .only_detours = true,
    .is_repeat = mb_repeats_turning,
};
