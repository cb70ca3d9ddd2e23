/* Paths whose layout is fixed, so that nothing about them is guessed: points as x, y from 0, the
 * start first, with a straight or diagonal line from each to the next. */
#ifndef WAYPOINTS_H
#define WAYPOINTS_H

#include "harness/answer/outcome.h"
#include "harness/output/points.h"

/* No points mean "no path", unless the start is the goal. */
outcome outcome_of_waypoints(mb_arena *arena, const mb_maze *maze, const point_list *points);

/* What an entry of the Grid-based Path Planning Competition prints for one query:
 * `sx sy gx gy valid|invalid-I N x y ... length`. Its own verdict and length are not heeded. */
typedef struct entry_line {
    mb_point start, goal;
    point_list points;
} entry_line;

/* False for any other line. The memory of the points is used again. */
bool parse_entry_line(mb_arena *arena, mb_span line, entry_line *parsed);

bool is_line_for(const entry_line *line, const mb_maze *maze);

#endif
