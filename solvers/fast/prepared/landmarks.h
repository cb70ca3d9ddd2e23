/* For maps whose hub labels would be too large: A* on the subgoals, with a better heuristic. If a
 * landmark is 90 from one node and 20 from the goal, those two are at least 70 apart. That is exact
 * where the best path to the landmark passes the goal. So there are many, round the edge of the
 * map, and a query uses those that lie beyond its two ends.
 *
 * A. Goldberg and C. Harrelson, "Computing the shortest path: A* search meets graph theory", 2005.
 */
#ifndef MB_LANDMARKS_H
#define MB_LANDMARKS_H

#include "solvers/fast/prepared/subgoals.h"

enum { MB_GROUP_SIZE = 8 };

/* A node's cost from each of a group of neighbouring landmarks, or 0 where no path joins them. */
typedef struct mb_bearings {
    int32_t from[MB_GROUP_SIZE];
} mb_bearings;

typedef struct mb_landmarks {
    uint32_t groups;
    uint32_t shift;        /* the low bits that each cost has lost */
    mb_bearings *bearings; /* for each group, those of every node */
} mb_landmarks;

/* False if not even one group is within the budgets. */
bool mb_place_landmarks(mb_builder *build, const mb_subgoals *graph, mb_landmarks *landmarks);

#endif
