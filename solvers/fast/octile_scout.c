/* The scout: Dijkstra's algorithm on two queues, one for straight steps and one for diagonals.
 *
 * It leaves out each step to a tile that the one before reaches for strictly less. What remains is
 * to go on, to veer by 45 degrees, or to turn round the end of a wall. */
#include "maze/rules/walk.h"
#include "solvers/fast/octile.h"
#include "solvers/fast/two_queues.h"

enum { JUMP_POINT_PRICE = 8 }; /* which jump point search would spend on it again */

/* Bit d is set if a step in direction d leads to an open tile. */
MB_ALWAYS_INLINE uint32_t open_around(const mb_grid *grid, mb_cell cell)
{
    /* Of three tiles from left to right. */
    static const uint8_t above[] = {0x00, 0x40, 0x08, 0x48, 0x80, 0xc0, 0x88, 0xc8},
                         level[] = {0x00, 0x04, 0x00, 0x04, 0x01, 0x05, 0x01, 0x05},
                         below[] = {0x00, 0x20, 0x02, 0x22, 0x10, 0x30, 0x12, 0x32};
    return (uint32_t)(above[mb_window(grid->open, cell - 1 - grid->stride, 1) % 8] |
                      level[mb_window(grid->open, cell - 1, 1) % 8] |
                      below[mb_window(grid->open, cell - 1 + grid->stride, 1) % 8]);
}

/* The directions worth trying after a step, as bits like those of `open`. */
MB_ALWAYS_INLINE uint32_t ways_on(mb_direction entry, uint32_t open)
{
    const uint32_t own = entry % 4, right = (own + 1) % 4, back = own ^ 2, left = right ^ 2;
    if (entry >= 4)
        return 1U << entry | 1U << own | 1U << right;
    return 1U << own | 0x10U << own | 0x10U << left | (~open >> (4 + right) & 1) << right |
           (~open >> (4 + back) & 1) << left;
}

MB_ALWAYS_INLINE void take_steps(mb_search *search, mb_two_queues *offers, mb_cell cell,
                                 uint32_t ways)
{
    const mb_grid grid = search->maze->grid;
    const mb_cost before = offers->cost;
#pragma GCC unroll 8
    for (mb_direction way = 0; way < 8; way++) {
        const mb_cell next = cell + mb_cell_offset(&grid, way);
        const mb_cost cost = before + (way < 4 ? MB_OCTILE_STRAIGHT : MB_OCTILE_DIAGONAL);
        if (ways >> way & 1 && mb_relax(search, next, cost, cell))
            mb_offer(offers, way / 4, cost, 8 * next + way);
    }
}

/* Goes on after a step, and tells whether the tile is a jump point. */
MB_ALWAYS_INLINE bool go_on(mb_search *search, mb_two_queues *offers, mb_cell cell,
                            mb_direction entry)
{
    const uint32_t open = open_around(&search->maze->grid, cell),
                   ways = mb_heed_corners(open, MB_CORNERS_NEVER) & ways_on(entry, open);
    take_steps(search, offers, cell, ways);
    return entry < 4 && (ways & 0xf & ~(1U << entry));
}

bool mb_scout_octile(mb_search *search, mb_debt debt)
{
    const mb_maze *maze = search->maze;
    if (!mb_start_labels(search))
        return true;
    mb_two_queues offers;
    mb_open_two_queues(&offers, search->arena);
    take_steps(search, &offers, maze->start,
               mb_heed_corners(open_around(&maze->grid, maze->start), MB_CORNERS_NEVER));
    for (size_t waiting = 0; (waiting = mb_offers_waiting(&offers)) > 0;) {
        if (debt < 0)
            return false;
        const uint32_t offer = mb_take_offer(&offers), cell = offer / 8;
        search->result.counters.relaxed++;
        if (cell == maze->goal) {
            mb_report_octile_labels(search, offers.cost);
            break;
        }
        if (search->labels[cell].cost < offers.cost)
            continue;
        debt -= mb_saving(waiting);
        mb_note_frontier(search, waiting);
        if (!mb_visit(search, cell, offers.cost))
            break;
        if (go_on(search, &offers, cell, offer % 8))
            debt += JUMP_POINT_PRICE;
    }
    return true;
}
