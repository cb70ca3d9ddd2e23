/* The tuned reindeer solver.
 *
 * When turns are dear, the number of turns almost settles the answer, and that number can be found
 * 64 tiles at a time. So:
 *
 *   1. Pack the grid into blocks of links, at a quarter of the size if it is on the lattice.
 *   2. Flood from the start, one turn a round. That gives each state its fewest turns.
 *   3. Descend from the goal, counting steps, only through states whose fewest turns leave them a
 *      chance to be on a best path. This is exact, whether or not the fewest turns win.
 *   4. Trace the path and the tiles along the labels.
 *
 * A scout goes first (see scout.h). It does the whole search when turns are cheap, and ends first
 * where corridors are few and short, or where turns rule out little. */
#include "solvers/fast/reindeer.h"
#include "solvers/fast/fast.h"

enum { LEAST_DEAR_TURN = 16, FIXED_DEBT = 176, DEBT_A_SQUARE = 1 };

static void solve_by_turns(mb_reindeer_scout *scout)
{
    mb_search *search = scout->search;
    mb_network net;
    if (!mb_open_network(&net, scout))
        return;
    const mb_flood flood = mb_flood_turns(&net);
    const mb_cost cost = flood.has_goal ? mb_descend(&net, flood) : MB_INFINITE;
    if (cost == MB_INFINITE)
        return;
    mb_report_cost(search, cost);
    if (search->request.want_path)
        mb_trace_path(&net, cost);
    if (search->request.want_tiles)
        mb_trace_tiles(&net, cost);
}

void mb_fast_reindeer(mb_search *search)
{
    const mb_maze *maze = search->maze;
    mb_reindeer_scout scout;
    if (!mb_open_reindeer_scout(&scout, search))
        return;
    if (!mb_scout_reindeer(&scout, mb_debt_for(&maze->grid, FIXED_DEBT, DEBT_A_SQUARE))) {
        if (maze->turn_cost < LEAST_DEAR_TURN)
            mb_scout_reindeer(&scout, MB_ENDLESS_DEBT);
        else
            solve_by_turns(&scout);
    }
    mb_close_reindeer_scout(&scout);
}
