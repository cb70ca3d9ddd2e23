/* The referee's reading of the ice rules.
 *
 * A walker may come to rest on every tile of a long row, and to slide from each of them tile by
 * tile would take quadratic time. So a proof notes where long slides end. Number the tiles along
 * the lines on which a move runs, and cut the numbers into stretches of STRETCH. Take two slides
 * that go the same way, have each passed STRETCH tiles without stopping, and are now in the same
 * stretch. The one ahead has passed every tile between them, so they end in the same place, and one
 * note for each stretch and direction serves both.
 *
 * Reading a best path out of a proof needs no notes. Such a path never turns straight back, so from
 * the middle of a run of ice it goes on to an end of that run, and it can do that only twice. */
#include <stdlib.h>

#include "maze/referee/readings.h"

enum { DIRECTIONS = 4, STRETCH = 64 };

/* Moves `at` along a slide by at most `steps` tiles, and tells whether the slide has stopped. */
static inline bool slide(const mb_maze *maze, mb_point *at, uint32_t move, int32_t steps)
{
    for (; steps > 0; steps--) {
        const mb_tile ahead = mb_tile_at(&maze->grid, mb_step(*at, move));
        if (ahead == MB_WALL)
            return true;
        *at = mb_step(*at, move);
        if (ahead == MB_ROUGH || mb_cell_at(&maze->grid, *at) == maze->goal)
            return true;
    }
    return false;
}

static inline mb_cost cost_of_slide(mb_point from, mb_point to)
{
    const int32_t distance = abs(to.x - from.x) + abs(to.y - from.y);
    return distance > 0 ? MB_ICE_MOVE + (mb_cost)distance : MB_INFINITE;
}

static mb_cost ice_move(const mb_maze *maze, mb_pose *pose, uint32_t move)
{
    const mb_point from = pose->at;
    slide(maze, &pose->at, move, INT32_MAX);
    return cost_of_slide(from, pose->at);
}

/* A note is the cell on which a slide ends. Until that is known it is 0, which is no tile. */
static size_t note_bytes(const mb_maze *maze)
{
    const size_t tiles = (size_t)maze->grid.width * (size_t)maze->grid.height;
    return (tiles / STRETCH + 1) * DIRECTIONS * sizeof(mb_cell);
}

static mb_cell *note_for(const mb_grid *grid, mb_cell *notes, mb_point at, uint32_t move)
{
    const bool is_along_row = move == MB_EAST || move == MB_WEST;
    const int32_t number = is_along_row ? at.y * grid->width + at.x : at.x * grid->height + at.y;
    return &notes[(size_t)number / STRETCH * DIRECTIONS + move];
}

/* Where a slide ends that has passed STRETCH tiles to reach `from`, and has not stopped. */
static mb_point end_of_long_slide(const mb_maze *maze, mb_cell *notes, mb_point from, uint32_t move)
{
    const mb_grid *grid = &maze->grid;
    mb_point at = from;
    mb_cell end = *note_for(grid, notes, from, move);
    int32_t unnoted = 0;
    while (!end) {
        unnoted++;
        const bool has_stopped = slide(maze, &at, move, STRETCH);
        end = has_stopped ? mb_cell_at(grid, at) : *note_for(grid, notes, at, move);
    }
    const mb_point way = mb_step((mb_point){0, 0}, move);
    for (int32_t gone = 0; gone < unnoted * STRETCH; gone += STRETCH)
        *note_for(grid, notes, (mb_point){from.x + gone * way.x, from.y + gone * way.y}, move) =
            end;
    return mb_point_of(grid, end);
}

static size_t ice_moves(const mb_maze *maze, void *notes, mb_pose from, mb_move_result *results)
{
    size_t count = 0;
#pragma GCC unroll 4
    for (uint32_t move = 0; move < DIRECTIONS; move++) {
        mb_pose to = from;
        if (!slide(maze, &to.at, move, STRETCH))
            to.at = end_of_long_slide(maze, notes, to.at, move);
        if (!mb_same_point(to.at, from.at))
            results[count++] = (mb_move_result){to, cost_of_slide(from.at, to.at)};
    }
    return count;
}

const mb_plain_rules mb_plain_ice = {ice_move, ice_moves, .note_bytes = note_bytes};
