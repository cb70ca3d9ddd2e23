/* The visited set holds tiles, not states. The cheapest arrival at a tile then shuts out one that
 * is a little dearer but already faces the right way, and would have won a turn later. */
#include "solvers/flawed/flawed.h"

static void solve(mb_search *search)
{
    mb_forgetful_search(search, 3, NULL); /* the flaw: the two bits of the heading */
}

const mb_mistake mb_mistake_no_heading = {
    .solver.interface = MB_SOLVER_INTERFACE,
    .solver.name = "flawed-no-heading",
    .solver.summary = "the visited set ignores the heading",
    .solver.rules = MB_UNDER(MB_REINDEER),
    .solver.counts_tiles = true,
    .solver.fix = "Key the visited set and the table of best costs by (row, column, heading).\n"
                  "A dearer arrival at a tile can still win if it faces the right way.",
    .solver.tie_orders = MB_VARIANTS_OF_FORGETTING * MB_TIE_ORDERS,
    .solver.solve = solve,
    .variants = MB_VARIANTS_OF_FORGETTING,
};
