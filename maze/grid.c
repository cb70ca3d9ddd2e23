#include "maze/grid.h"

#include <inttypes.h>

#include "maze/base/bits.h"
#include "maze/base/limits.h"
#include "maze/weights.h"

bool mb_check_size(int64_t width, int64_t height, mb_error *error)
{
    if (width < 1 || height < 1)
        return mb_fail(error, MB_BAD_INPUT, "a maze needs a width and a height of at least 1");
    if (width > MB_MAX_SIDE || height > MB_MAX_SIDE || width * height > MB_MAX_CELLS)
        return mb_fail(error, MB_BAD_INPUT,
                       "%" PRId64 "x%" PRId64 " is too large: the limit is %d on a side and %d "
                       "cells in all",
                       width, height, MB_MAX_SIDE, MB_MAX_CELLS);
    return true;
}

bool mb_grid_shape(mb_grid *grid, int64_t width, int64_t height, mb_error *error)
{
    if (!mb_check_size(width, height, error))
        return false;
    /* An odd number of words keeps the rows of per-cell tables out of each other's cache sets. */
    const uint32_t words = (uint32_t)mb_words_for((size_t)width + 1) | 1;
    *grid = (mb_grid){.width = (int32_t)width, .height = (int32_t)height, .stride = 64 * words};
    return true;
}

bool mb_grid_create(mb_grid *grid, int64_t width, int64_t height, mb_arena *arena, mb_error *error)
{
    if (!mb_grid_shape(grid, width, height, error))
        return false;
    grid->open = mb_grid_plane(grid, arena);
    return grid->open || mb_fail_memory(error);
}

uint64_t *mb_grid_plane(const mb_grid *grid, mb_arena *arena)
{
    return mb_allocate_zeroed(arena, mb_cell_count(grid) / 64, sizeof(uint64_t));
}

/* Transposes 64 by 64 bits by swapping ever smaller off-diagonal squares. */
static void transpose(uint64_t rows[64])
{
#pragma GCC unroll 6
    for (size_t half = 32; half > 0; half /= 2) {
        /* Runs of `half` ones and zeros. */
        const uint64_t mask = UINT64_MAX / ((UINT64_C(1) << half) + 1);
        for (size_t first = 0; first < 64; first += 2 * half)
            for (size_t row = first; row < first + half; row++) {
                const uint64_t change = (rows[row] >> half ^ rows[row + half]) & mask;
                rows[row] ^= change << half;
                rows[row + half] ^= change;
            }
    }
}

const mb_grid *mb_grid_mirror(const mb_grid *grid, mb_arena *arena)
{
    mb_error error;
    mb_grid *mirror = mb_allocate(arena, 1, sizeof *mirror);
    if (!mirror || !mb_grid_create(mirror, grid->height, grid->width, arena, &error))
        return NULL;
    for (int32_t top = 0; top < grid->height; top += 64)
        for (int32_t left = 0; left < grid->width; left += 64) {
            const uint64_t *from = grid->open + mb_cell_at(grid, (mb_point){left, top}) / 64;
            uint64_t *to = mirror->open + mb_cell_at(mirror, (mb_point){top, left}) / 64;
            const size_t rows = (size_t)MB_MIN(grid->height - top, 64),
                         columns = (size_t)MB_MIN(grid->width - left, 64);
            uint64_t square[64], open = 0;
            for (size_t i = 0; i < 64; i++)
                open |= square[i] = i < rows ? from[i * (grid->stride / 64)] : 0;
            if (open == 0)
                continue;
            transpose(square);
            for (size_t i = 0; i < columns; i++)
                to[i * (mirror->stride / 64)] = square[i];
        }
    return mirror;
}

mb_direction mb_direction_between(mb_point from, mb_point to)
{
    static const mb_direction compass[3][3] = {{MB_NORTH_WEST, MB_NORTH, MB_NORTH_EAST},
                                               {MB_WEST, MB_EAST, MB_EAST},
                                               {MB_SOUTH_WEST, MB_SOUTH, MB_SOUTH_EAST}};
    return compass[1 + (to.y > from.y) - (to.y < from.y)][1 + (to.x > from.x) - (to.x < from.x)];
}
