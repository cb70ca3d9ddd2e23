/* Looking along a row of a plane, 56 cells at a time. A column is a row of the grid's mirror. */
#ifndef MB_RAYS_H
#define MB_RAYS_H

#include <string.h>

#include "maze/base/bits.h"
#include "maze/rules/rules.h"
#include "solvers/search.h"
#include "solvers/stack.h"

enum { MB_WINDOW = 56 };

/* The cell and the 56 beyond it, going right (+1) or left (-1). The cell is the lowest bit or the
 * highest, and the 7 bits at the far end mean nothing. Margins make any window readable. */
MB_ALWAYS_INLINE uint64_t mb_window(const uint64_t *plane, size_t cell, int32_t way)
{
    const size_t low = way > 0 ? cell : cell - 56;
#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    uint64_t word;
    memcpy(&word, (const char *)plane + low / 8, sizeof word);
#else
    const size_t shift = low & 56;
    const uint64_t word = plane[low / 64] >> shift | plane[low / 64 + 1] << 1 << (63 - shift);
#endif
    return way > 0 ? word >> low % 8 : word << (7 - low % 8);
}

/* Each bit moves one cell on. */
MB_ALWAYS_INLINE uint64_t mb_onward(uint64_t window, int32_t way)
{
    return way > 0 ? window << 1 : window >> 1;
}

/* The window's 56 cells after the first. */
MB_ALWAYS_INLINE uint64_t mb_ahead(int32_t way)
{
    return ((UINT64_C(1) << MB_WINDOW) - 1) << (way > 0 ? 1 : 63 - MB_WINDOW);
}

/* The window must not be 0. */
MB_ALWAYS_INLINE uint32_t mb_steps_to_first(uint64_t window, int32_t way)
{
    return way > 0 ? mb_lowest_bit(window) : 63 - mb_highest_bit(window);
}

/* The steps to the first cell after this one whose bit is clear. */
MB_ALWAYS_INLINE uint32_t mb_steps_to_gap(const uint64_t *plane, mb_cell cell, int32_t way)
{
    for (uint32_t steps = 0;; steps += MB_WINDOW) {
        const uint64_t gaps = ~mb_window(plane, cell + (uint32_t)way * steps, way) & mb_ahead(way);
        if (gaps)
            return steps + mb_steps_to_first(gaps, way);
    }
}

/* The grid, or its mirror, with the goal's cell in it. */
typedef struct mb_view {
    const uint64_t *open;
    uint32_t stride;
    mb_cell goal;
} mb_view;

/* The steps to the next jump point, or 0 if a wall comes first. If there is neither within `reach`,
 * a multiple of MB_WINDOW, it gives reach + 1. */
MB_ALWAYS_INLINE uint32_t mb_steps_to_jump_point(const mb_view *rows, mb_cell from, int32_t way,
                                                 uint32_t reach)
{
    const uint32_t to_goal = (rows->goal - from) * (uint32_t)way;
    uint32_t steps = 0;
    do {
        const mb_cell cell = from + (uint32_t)way * steps;
        const uint64_t above = mb_window(rows->open, cell - rows->stride, way),
                       below = mb_window(rows->open, cell + rows->stride, way);
        const uint64_t walls = ~mb_window(rows->open, cell, way);
        const uint64_t stops =
            (walls | (above & ~mb_onward(above, way)) | (below & ~mb_onward(below, way))) &
            mb_ahead(way);
        if (__builtin_expect(stops != 0, 1)) {
            const uint32_t last = mb_steps_to_first(stops, way);
            if (__builtin_expect(to_goal - 1 < steps + last, 0))
                return to_goal;
            return (way > 0 ? walls >> last & 1 : walls << last >> 63) ? 0 : steps + last;
        }
        steps += MB_WINDOW;
    } while (steps < reach);
    return to_goal - 1 < steps ? to_goal : reach + 1;
}

/* How far a query looks at a time, so that a short one on a vast plain does not scan all of it. */
static inline uint32_t mb_reach_for(mb_point start, mb_point goal)
{
    return ((uint32_t)MB_MAX(abs(goal.x - start.x), abs(goal.y - start.y)) / MB_WINDOW + 3) *
           MB_WINDOW;
}

MB_ALWAYS_INLINE bool mb_can_go_diagonally(const mb_grid *grid, mb_cell cell, int32_t dx,
                                           int32_t dy)
{
    const mb_cell across = cell + (uint32_t)dx, down = (uint32_t)dy * grid->stride;
    return mb_bit(grid->open, across) & mb_bit(grid->open, cell + down) &
           mb_bit(grid->open, across + down);
}

static inline mb_cost mb_octile_between(mb_point from, mb_point to)
{
    return mb_octile_distance((mb_point){to.x - from.x, to.y - from.y});
}

/* Where a path that takes its diagonal steps first stops taking them. */
static inline mb_point mb_bend_between(mb_point from, mb_point to)
{
    const int32_t steps = MB_MIN(abs(to.x - from.x), abs(to.y - from.y));
    return (mb_point){to.x > from.x ? from.x + steps : from.x - steps,
                      to.y > from.y ? from.y + steps : from.y - steps};
}

/* No such path on this grid costs more. */
static inline mb_cost mb_longest_leg(const mb_grid *grid)
{
    return (mb_cost)MB_MAX(grid->width, grid->height) * MB_OCTILE_DIAGONAL;
}

/* Reports the path through these cells, from start to goal, that takes its diagonal steps first on
 * the way from each to the next. */
void mb_report_legs(mb_search *search, const mb_stack *cells);

/* Reports a path that costs what it would on open ground. */
void mb_report_one_bend(mb_search *search, mb_point start, mb_point bend, mb_point goal);

#endif
