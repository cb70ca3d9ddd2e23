/* All that a proof shows, beyond its answer. Its certificate fixes the least cost of every pose
 * that is no dearer than the goal, and of all that can be reached if there is no goal. The best
 * paths to those poses are the chains of tight moves, so they can be counted. */
#ifndef MB_REACHED_H
#define MB_REACHED_H

#include "maze/referee/referee.h"

typedef struct mb_reached {
    mb_pose pose;
    uint32_t before; /* the place of the one before it on a best path, which is lower */
    mb_cost cost;
    /* Of the best paths to it, under a sum. MB_INFINITE if they are that many or more, as they are
     * past a loop that costs nothing. */
    uint64_t paths;
} mb_reached;

typedef struct mb_reached_list {
    mb_reached *items; /* the start, and then the cheapest first */
    size_t count;
} mb_reached_list;

/* From the last successful proof, which must be of a listed graph. The paths are counted modulo
 * `modulus`, which is below 2^63, unless that is 0. False without memory. */
bool mb_list_reached(const mb_proof *proof, uint64_t modulus, mb_arena *arena,
                     mb_reached_list *all);

#endif
