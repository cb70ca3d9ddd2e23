/* Under a script, a list does not tell which moves were made: several states may share a tile, a
 * move may jump or stay, and there may be many starts. So the list is given the benefit of the
 * doubt, and stands for the cheapest walk through the graph that fits it. */
#ifndef OUTPUT_GRAPH_WALK_H
#define OUTPUT_GRAPH_WALK_H

#include "harness/output/walk.h"

/* A clause on why no path can be judged under these rules; or NULL. */
const char *why_paths_go_unjudged(const mb_ruleset *rules);

/* The paths have the moves through links too. One that fits only the beginning of its list ends
 * with an illegal move. */
walk fit_points(mb_arena *arena, const mb_maze *maze, const point_list *list,
                point_reading reading);
mb_path fit_moves(mb_arena *arena, const mb_maze *maze, mb_path moves, bool shows_waits);

bool has_several_starts(const mb_maze *maze);
bool has_start_at(const mb_maze *maze, mb_point tile);

/* Whether every move just takes its step, so that all would write a path alike. Where it is written
 * as moves, each must go to one of the four next tiles; as points, one may also stay. */
bool has_plain_moves(const mb_maze *maze, bool is_written_as_points);

#endif
