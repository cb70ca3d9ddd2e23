/* What the harness does with boards, under any puzzle. */
#ifndef FORMATS_BOARDS_H
#define FORMATS_BOARDS_H

#include "harness/support/memory.h"
#include "harness/support/units.h"
#include "maze/board.h"

/* Declares `at` as each point of a board, a grid or a canvas, row by row. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `at` is a name that is declared */
#define EACH_POINT(at, of)                                  \
    for (mb_point at = {0, 0}; at.y < (of)->height; at.y++) \
        for (at.x = 0; at.x < (of)->width; at.x++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Of walls, with its ends in the corners. The size must be within the limits. */
mb_board new_board(mb_arena *arena, int32_t width, int32_t height);

mb_board copy_board(mb_arena *arena, mb_board board);
bool same_board(const mb_board *one, const mb_board *other);
bool same_tiles(const mb_board *one, const mb_board *other); /* whatever their ends and texts */

/* As mb_is_walled() finds its maze under these rules. */
bool is_walled(const mb_board *board, const mb_ruleset *rules);

/* Moves an end along its row and then its column, opens a corridor behind it, and counts steps. */
size_t lead_end(const mb_board *board, mb_point *end, mb_point to);

static inline extent size_of(const mb_maze *maze)
{
    return (extent){maze->grid.width, maze->grid.height};
}

static inline extent size_of_board(const mb_board *board)
{
    return (extent){board->width, board->height};
}

static inline size_t area_of(const mb_maze *maze)
{
    return (size_t)maze->grid.width * (size_t)maze->grid.height;
}

/* The steps from a tile to the nearest edge, on which it is 0. */
static inline int32_t depth_of(const mb_board *board, mb_point at)
{
    const mb_point last = mb_last_tile(board);
    return MB_MIN(MB_MIN(at.x, last.x - at.x), MB_MIN(at.y, last.y - at.y));
}

/* The ways in which shrinking may change one tile. The first gives it the rule set's simpler kind,
 * and the rest lower its value. Each after TO_ONE_LESS takes away twice as much as the last. */
typedef enum simplification {
    TO_SIMPLER_KIND,
    TO_ONE,
    TO_HALF,
    TO_ONE_LESS,
    TO_FAR_LESS = TO_ONE_LESS + 30
} simplification;

/* The value moved towards the simplest, from either side; or as it is, if that would overshoot. */
mb_value lowered(mb_value tile, mb_value simplest, simplification how);

static inline mb_value distance_between(mb_value one, mb_value other)
{
    return MB_MAX(one, other) - MB_MIN(one, other);
}

#endif
