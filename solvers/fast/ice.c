/* The tuned ice solver.
 *
 * Moves count before distance, so the two can be found apart. A flood that slides 256 tiles at a
 * time finds the fewest moves to each tile. Distance then matters only on the few paths that reach
 * the goal in the fewest moves, and a trace back from the goal visits just those.
 *
 * A scout makes the first moves (see scout.h), and the rest too where few slides run at once. */
#include "solvers/fast/ice.h"
#include "solvers/fast/fast.h"

enum { FIXED_DEBT = 128, DEBT_A_SQUARE = 1 };

static void solve_by_flood(mb_ice_scout *scout)
{
    mb_search *search = scout->search;
    const mb_grid *grid = &search->maze->grid;
    mb_rink rink = {search, scout, *scout, mb_square_layout_for(grid),
                    mb_point_of(grid, search->maze->goal)};
    if (mb_flood_slides(&rink))
        mb_trace_slides(&rink);
}

void mb_fast_ice(mb_search *search)
{
    const mb_debt debt = mb_debt_for(&search->maze->grid, FIXED_DEBT, DEBT_A_SQUARE);
    mb_ice_scout scout;
    if (!mb_open_ice_scout(&scout, search))
        return;
    if (!mb_scout_ice(&scout, debt))
        solve_by_flood(&scout);
    mb_close_ice_scout(&scout);
}
