/* Lists of points as people and programs write them. A point is [1, 2], (1, 2), {1 2}, 1,2 or a
 * line "1 2"; or it has keys, as {"y": 2, "x": 1} and Point(row=2, col=1) do. */
#ifndef OUTPUT_POINTS_H
#define OUTPUT_POINTS_H

#include "harness/support/text.h"
#include "maze/ruleset.h"

/* Each `x` is the first number of a point, or the one called x or row. */
typedef struct point_list {
    mb_point *items;
    size_t count, capacity;
    mb_span source; /* from its first point to its last */
    bool names_rows;
} point_list;

/* A number that is far off any maze is cut down, so that sums of two cannot overflow. */
static inline int32_t coordinate_of(uint64_t size, bool is_negative)
{
    return (int32_t)MB_MIN(size, INT32_MAX / 2) * (is_negative ? -1 : 1);
}

/* Finds the next list from `*rest`, which points into the text, and moves that past it. A lone
 * point is a list of one. The list's memory is used again. The text must end in NUL.
 *
 * A line that holds one pair of numbers may as well be an answer, so it joins its neighbours only
 * if it could be a tile of this maze. */
bool take_point_list(mb_arena *arena, mb_span whole, const char **rest, const mb_maze *maze,
                     point_list *list);

/* False if these are more likely other pairs of numbers, such as (7036, 45). */
bool are_coordinates(const point_list *list, const mb_maze *maze);

/* Whether this part of the text has square brackets of its own, as in [(1, 2)] or ['up']. */
bool is_in_brackets(mb_span whole, mb_span part);

/* The text with a star for each list of coordinates, so that they pass for no other numbers. A lone
 * point stays, unless it is in brackets of its own or begins at `path`, which may be NULL. With
 * `spares_answers`, so does whatever may be an answer that is a list, or a column of those. */
mb_span without_points(mb_arena *arena, mb_span whole, const mb_maze *maze, const char *path,
                       bool spares_answers);

#endif
