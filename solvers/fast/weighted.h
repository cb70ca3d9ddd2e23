/* The searches of the tuned solver for weights. weighted.c tells the story. */
#ifndef MB_FAST_WEIGHTED_H
#define MB_FAST_WEIGHTED_H

#include "maze/weights.h"
#include "solvers/fast/scout.h"
#include "solvers/search.h"

enum { MB_MOST_FLOODED_WEIGHT = 15 };

typedef struct mb_ring {
    mb_search *search;
    /* Of each reached cell: 4 * the one below it in its bucket, or 0, + the direction of entry. */
    uint32_t *links;
    uint64_t *reached; /* a plane */
    mb_cell *tops;     /* of each filled bucket's stack */
    uint64_t *filled;  /* a bit for each bucket */
    uint64_t *groups;  /* a bit for each word of those, to skip the gaps between large weights */
    uint64_t summary;  /* a bit for each word of those */
    size_t mask, size, expanded;
    mb_cost cost;
} mb_ring;

/* False without memory. Otherwise it must be closed. */
bool mb_open_ring(mb_ring *ring, mb_search *search);
void mb_close_ring(const mb_ring *ring);

/* Goes on, and fills in the result. False if it pays off the debt first. */
bool mb_search_with_ring(mb_ring *ring, mb_debt debt);

/* No weight may be above MB_MOST_FLOODED_WEIGHT. The ring is its scout. */
void mb_flood_weights(mb_ring *scout);

void mb_search_with_diagonals(mb_search *search);

/* No best path with four moves has more steps. The cost must have been reported. */
static inline size_t mb_most_weighted_steps(const mb_search *search)
{
    const mb_grid *grid = &search->maze->grid;
    return (size_t)MB_MIN(search->result.cost, mb_cell_count(grid));
}

#endif
