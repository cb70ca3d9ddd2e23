/* Dijkstra's algorithm, or A*, with a switch for each slip that its loop invites. With none set it
 * is right. */
#ifndef MB_CARELESS_H
#define MB_CARELESS_H

#include "solvers/flawed/flawed.h"

typedef double mb_estimator(const mb_maze *maze, mb_state state);

typedef struct mb_slips {
    mb_estimator *estimate; /* NULL for Dijkstra's algorithm */
    double weight;          /* of the estimate */
    bool reopens;           /* a state is expanded again when its label improves; no slip */
    bool marks_on_push;     /* a state is never queued twice */
    bool stops_on_push;     /* of the goal */
    bool overwrites;        /* the label of a state that is not yet expanded, even with a worse */
    bool trusts_queue;      /* a state's cost is the one that it was queued with, not its label */
} mb_slips;

/* The rules' own heuristic, which is safe at weight 1. */
mb_estimator mb_safe_estimate;

void mb_careless_search(mb_search *search, mb_slips slips);

/* Breadth first, and always stopping on the push of the goal. Its one slip is `marks_on_push`. */
void mb_careless_sweep(mb_search *search, mb_slips slips);

#endif
