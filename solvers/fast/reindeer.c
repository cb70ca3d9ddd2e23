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
 * When turns are cheap, or the descent finds that they rule out little, a general search takes the
 * place of 2 and 3. */
#include "solvers/fast/reindeer.h"
#include "solvers/fast/fast.h"

enum { LEAST_DEAR_TURN = 16 };

static mb_cost best_cost(const mb_board *board)
{
    if (board->turn_cost >= LEAST_DEAR_TURN) {
        uint32_t goal_round = 0;
        if (!mb_flood_turns(board, &goal_round))
            return MB_INFINITE;
        const mb_cost cost = mb_descend(board, goal_round);
        if (cost != MB_INFINITE)
            return cost;
        mb_board_clear_marks(board);
    }
    return mb_two_queue_search(board);
}

void mb_fast_reindeer(mb_search *search)
{
    mb_board board;
    if (!mb_board_pack(&board, search))
        return;
    const mb_cost cost = best_cost(&board);
    if (cost == MB_INFINITE || search->arena->exhausted)
        return;
    mb_report_cost(search, cost);
    if (search->request.want_path)
        mb_trace_path(&board, cost);
    if (search->request.want_tiles)
        mb_trace_tiles(&board, cost);
}
