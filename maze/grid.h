/* A grid is a few planes of one bit a cell. A cell is the index of its bit. Rows are padded to
 * whole words, and blank margins surround them, so a neighbour of any tile can be read without a
 * bounds check and everything outside the grid is wall. Copies of an mb_grid share its planes,
 * which belong to the arena that they came from. */
#ifndef MB_GRID_H
#define MB_GRID_H

#include <stdint.h>

#include "maze/base/arena.h"

typedef uint32_t mb_cell;

/* (0, 0) is top left. */
typedef struct mb_point {
    int32_t x, y;
} mb_point;

/* Clockwise, so that `(direction + 1) % 4` turns right. Diagonal 4 + d lies between d and d + 1. */
typedef enum mb_direction {
    MB_EAST,
    MB_SOUTH,
    MB_WEST,
    MB_NORTH,
    MB_SOUTH_EAST,
    MB_SOUTH_WEST,
    MB_NORTH_WEST,
    MB_NORTH_EAST
} mb_direction;

typedef enum mb_tile {
    MB_WALL,
    MB_FLOOR, /* ground, or ice under the ice rules */
    MB_ROUGH, /* floor that stops a slide */
    MB_WATER  /* can be crossed and left, but not entered from floor */
} mb_tile;

enum { MB_MARGIN_ROWS = 2 };

typedef struct mb_grid {
    int32_t width, height;
    uint32_t stride; /* cells from one row to the next: a multiple of 64 above the width */
    uint64_t *open;  /* floor and rough */
    uint64_t *rough; /* NULL if there is none */
    uint64_t *water; /* NULL if there is none */
    /* `open` with x and y swapped, for scans along columns. Maps come with it; otherwise NULL.
     * Whoever changes `open` must make it again, or set it to NULL. */
    const struct mb_grid *mirror;
} mb_grid;

/* Fails if the size is past the limits. Allocates nothing. */
MB_API bool mb_check_size(int64_t width, int64_t height, mb_error *error);

/* A grid of walls. */
MB_API bool mb_grid_create(mb_grid *grid, int64_t width, int64_t height, mb_arena *arena,
                           mb_error *error);

/* One more blank plane of this grid's shape, or NULL without memory. */
MB_API uint64_t *mb_grid_plane(const mb_grid *grid, mb_arena *arena);

/* A grid to serve as this one's `mirror`, or NULL without memory. */
MB_API const mb_grid *mb_grid_mirror(const mb_grid *grid, mb_arena *arena);

/* The direction, straight or diagonal, in which `to` lies from `from`. They must differ. */
MB_API mb_direction mb_direction_between(mb_point from, mb_point to);

static inline mb_point mb_step(mb_point from, mb_direction direction)
{
    static const int32_t dx[] = {1, 0, -1, 0, 1, -1, -1, 1}, dy[] = {0, 1, 0, -1, 1, 1, -1, -1};
    const mb_point to = {from.x + dx[direction], from.y + dy[direction]};
    return to;
}

static inline bool mb_same_point(mb_point a, mb_point b)
{
    return a.x == b.x && a.y == b.y;
}

/* Every cell, margins included, is below this. */
static inline size_t mb_cell_count(const mb_grid *grid)
{
    return (size_t)grid->stride * (size_t)(grid->height + 2 * MB_MARGIN_ROWS);
}

static inline mb_cell mb_cell_at(const mb_grid *grid, mb_point point)
{
    return (uint32_t)(point.y + MB_MARGIN_ROWS) * grid->stride + (uint32_t)point.x;
}

static inline mb_point mb_point_of(const mb_grid *grid, mb_cell cell)
{
    const mb_point point = {(int32_t)(cell % grid->stride),
                            (int32_t)(cell / grid->stride) - MB_MARGIN_ROWS};
    return point;
}

/* What a step adds to a cell. Steps up and left rely on unsigned wrapping. */
static inline mb_cell mb_cell_offset(const mb_grid *grid, mb_direction direction)
{
    const mb_point origin = {0, 0}, step = mb_step(origin, direction);
    return (uint32_t)step.y * grid->stride + (uint32_t)step.x;
}

static inline bool mb_bit(const uint64_t *plane, size_t index)
{
    return plane[index / 64] >> (index % 64) & 1;
}

static inline bool mb_inside(const mb_grid *grid, mb_point point)
{
    return point.x >= 0 && point.x < grid->width && point.y >= 0 && point.y < grid->height;
}

/* Any point may be asked about. */
static inline mb_tile mb_tile_at(const mb_grid *grid, mb_point point)
{
    if (!mb_inside(grid, point))
        return MB_WALL;
    const mb_cell cell = mb_cell_at(grid, point);
    if (mb_bit(grid->open, cell))
        return grid->rough && mb_bit(grid->rough, cell) ? MB_ROUGH : MB_FLOOR;
    return grid->water && mb_bit(grid->water, cell) ? MB_WATER : MB_WALL;
}

#endif
