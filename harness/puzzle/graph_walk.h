/* Under a script, a list does not tell which moves were made: several states may share a tile, a
 * move may jump or stay, and there may be many starts. So the list is given the benefit of the
 * doubt, and stands for the cheapest walk through the graph that fits it. */
#ifndef PUZZLE_GRAPH_WALK_H
#define PUZZLE_GRAPH_WALK_H

#include "harness/puzzle/puzzle.h"

/* A clause on why no path can be judged under these rules; or NULL. */
const char *why_paths_go_unjudged(const mb_ruleset *rules);

typedef struct walk {
    mb_path path;
    size_t reached; /* items of the list */
} walk;

/* These paths have the moves through links too. One that fits only the beginning of its list ends
 * with an illegal move. The tiles may leave out the start, skip along a straight line, and name
 * those that a move passes over. Unless a list `shows_waits`, it may also repeat a tile, and leave
 * out the moves that stay. Under other rules, moves stay as they are. */
walk fit_tiles(mb_arena *arena, const mb_maze *maze, const mb_point *tiles, size_t count,
               bool shows_waits);
mb_path fit_moves(mb_arena *arena, const mb_maze *maze, mb_path moves, bool shows_waits);

/* Whether the path goes on past the part of a script's graph that is listed. It then costs more
 * than a best one, and its further moves are neither legal nor illegal. */
bool leaves_listed_states(const mb_maze *maze, mb_path path);

bool has_several_starts(const mb_maze *maze);
bool is_start(const mb_maze *maze, mb_point tile); /* under any rules */

/* Whether every move just takes its step, so that all would write a path alike. Where it is written
 * as moves, each must go to one of the four next tiles; as points, one may also stay. */
bool has_plain_moves(const mb_maze *maze, bool is_written_as_points);

#endif
