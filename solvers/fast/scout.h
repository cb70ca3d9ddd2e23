/* How a tuned search keeps up with Dijkstra's algorithm on mazes that do not suit it.
 *
 * A flood takes many tiles at a time, but it is slow to start and gains nothing in a corridor. So a
 * scout goes first: a lean search of one state at a time, which is quicker than Dijkstra
 * everywhere. It pauses once the time that it has saved would pay for starting the flood. The flood
 * earns credit for what Dijkstra would have spent on its tiles. When it has none left it borrows,
 * and the scout goes on until it has saved that too.
 *
 * Both are exact, and the first to end answers. So no estimate here can make an answer wrong. */
#ifndef MB_SCOUT_H
#define MB_SCOUT_H

#include "maze/base/bits.h"
#include "maze/grid.h"

/* Time that a scout has yet to save. A unit, of debt or of credit, is some fifteen cycles. */
typedef int64_t mb_debt;

#define MB_ENDLESS_DEBT (INT64_MAX / 2) /* with which a scout runs to the end */

/* What a scout saves on one state. Dijkstra's heap makes that more when many are waiting. */
static inline mb_debt mb_saving(size_t frontier)
{
    return 2 + mb_highest_bit(frontier | 1);
}

/* Restores a credit that is below 0, and returns the debt for that. It is more than the loan, so
 * that where a flood keeps borrowing the scout gets most of the time. */
static inline mb_debt mb_borrow(int64_t *credit)
{
    enum { RESTORED = 32, INTEREST = 8 };
    const int64_t loan = RESTORED - *credit;
    *credit = RESTORED;
    return INTEREST * loan;
}

/* A debt with a fixed part, and a part for every 256 tiles. */
static inline mb_debt mb_debt_for(const mb_grid *grid, mb_debt fixed, mb_debt each)
{
    return fixed + each * (grid->width / 16 + 1) * (grid->height / 16 + 1);
}

#endif
