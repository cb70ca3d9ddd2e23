/* A table of the jumps of jump point search, so that a query finds the jump points of its two ends
 * without scanning the map. Jump points are subgoals, and on open ground they are far fewer than a
 * tile's links, because a wall that faces the tile has none.
 *
 * D. Harabor and A. Grastien, "Improving jump point search", 2014, calls the table JPS+. */
#ifndef MB_JUMPS_H
#define MB_JUMPS_H

#include "solvers/fast/rays.h"

/* By direction: n > 0 if there is a stop n steps away, and else -n steps to go before a wall. A
 * straight stop is a jump point. A diagonal one is where a straight jump may find one. */
typedef struct mb_jumps {
    int8_t steps[8];
} mb_jumps;

/* In place of a straight jump that is longer: go that far, and look again. */
enum { MB_LONGEST_JUMP = 126, MB_JUMP_ON = 127 };

/* For each cell. NULL without memory. */
mb_jumps *mb_tabulate_jumps(const mb_grid *grid, mb_arena *arena);

/* A straight jump of any length, signed as in the table. */
MB_ALWAYS_INLINE int32_t mb_jump_straight(const mb_jumps *table, mb_cell cell, mb_direction way,
                                          mb_cell offset)
{
    int32_t gone = 0;
    while (__builtin_expect(table[cell].steps[way] == MB_JUMP_ON, 0)) {
        cell += MB_LONGEST_JUMP * offset;
        gone += MB_LONGEST_JUMP;
    }
    return table[cell].steps[way] + (table[cell].steps[way] > 0 ? gone : -gone);
}

#endif
