/* From a list of points to the moves that visit them. */
#ifndef OUTPUT_WALK_H
#define OUTPUT_WALK_H

#include "harness/output/points.h"
#include "harness/puzzle/graph_walk.h"

/* What the numbers in a list of points mean. */
typedef struct point_reading {
    bool is_row_first, is_reversed, counts_from_one;
    bool shows_waits; /* see fit_tiles() */
} point_reading;

enum { READING_COUNT = 8 };

/* The likeliest first. Row, column comes before goal to start, since the one looks like the other
 * when the ends are in opposite corners of a square. */
static inline point_reading reading_at(size_t index)
{
    return (point_reading){index & 1, index & 2, index & 4};
}

/* "as row, column, from the goal to the start". */
const char *describe_reading(mb_arena *arena, point_reading reading);

/* A point of the list as a tile, by its place on the way from the start. */
mb_point tile_at(const point_list *list, point_reading reading, size_t index);

/* The list may leave out the start, repeat a point, skip whatever the rules' moves_between() fills
 * in, and name the tiles that a move passes over. Where the path is the answer, it ends with its
 * first illegal move. */
walk walk_points(mb_arena *arena, const mb_maze *maze, const point_list *list,
                 point_reading reading);

/* The points that are further from the one before than any move's step. */
size_t count_leaps(const mb_ruleset *rules, const point_list *list);

/* Whether, under some reading, the points cover a way from the start to the goal but are not in the
 * order of one. So it is with the tiles on all best paths, or those that a search has seen. */
bool is_set_of_tiles(const mb_maze *maze, const point_list *list);

/* Whether, under some reading, it is just the start and the goal. */
bool is_pair_of_ends(const mb_maze *maze, const point_list *list);

#endif
