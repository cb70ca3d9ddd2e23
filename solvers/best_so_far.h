/* The bookkeeping of solvers that list whole paths instead of labelling states. */
#ifndef MB_BEST_SO_FAR_H
#define MB_BEST_SO_FAR_H

#include "solvers/search.h"
#include "solvers/stack.h"

typedef struct mb_best_so_far {
    mb_search *search;
    mb_cost cost;
    mb_stack path;   /* the states of the first path of that cost */
    mb_stack cells;  /* of all paths of that cost, if tiles are wanted */
    uint64_t *marks; /* a bit for each of those cells */
} mb_best_so_far;

/* False without memory. */
bool mb_best_start(mb_best_so_far *best, mb_search *search);

/* Whether a path that has come to this cost can be dropped. Ties matter only for tiles. */
static inline bool mb_best_beats(const mb_best_so_far *best, mb_cost cost)
{
    return cost > best->cost || (cost == best->cost && !best->search->request.want_tiles);
}

/* Takes note of a path to the goal that is not beaten. */
void mb_best_offer(mb_best_so_far *best, const mb_stack *path, mb_cost cost);

void mb_best_report(const mb_best_so_far *best);

#endif
