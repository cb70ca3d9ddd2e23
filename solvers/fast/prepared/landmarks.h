/* For maps whose hub labels would be too large: A* on the subgoals, with a better heuristic. If a
 * landmark is 90 from one node and 20 from the goal, those two are at least 70 apart.
 *
 * A. Goldberg and C. Harrelson, "Computing the shortest path: A* search meets graph theory", 2005.
 */
#ifndef MB_LANDMARKS_H
#define MB_LANDMARKS_H

#include "solvers/fast/prepared/subgoals.h"

enum { MB_LANDMARKS = 8 };

/* A node's cost from each landmark, or 0 where no path joins them: one cache line. */
typedef struct mb_bearings {
    int64_t from[MB_LANDMARKS];
} mb_bearings;

/* For each node. NULL when a budget is spent. */
mb_bearings *mb_take_bearings(mb_search *search, mb_arena *keep, const mb_subgoals *graph);

/* The least cost by way of subgoals. If a path is wanted, pushes its nodes from start to goal. */
mb_cost mb_steer_by_landmarks(mb_search *search, const mb_subgoals *graph,
                              const mb_bearings *bearings, const mb_terminal ends[2],
                              mb_stack *path);

#endif
