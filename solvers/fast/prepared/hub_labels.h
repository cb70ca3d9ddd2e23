/* Hub labels. Each node keeps its distance to a few others, its hubs, chosen so that any two nodes
 * share a hub on a best path between them. A distance is then a matter of comparing two short
 * lists. Where there is room, other tiles get labels too.
 *
 * T. Akiba, Y. Iwata and Y. Yoshida, "Fast exact shortest-path distance queries on large networks
 * by pruned landmark labeling", 2013. */
#ifndef MB_HUB_LABELS_H
#define MB_HUB_LABELS_H

#include "solvers/fast/prepared/jumps.h"
#include "solvers/fast/prepared/subgoals.h"

/* Labels use short costs, of 32 bits. No fraction with a smaller denominator is nearer to the
 * square root of 2 than this diagonal over this straight. So short costs order paths rightly, as
 * long as they are below the product of the two. A path has two labels' costs and two legs, and the
 * limits keep it below that. A map that passes either limit gets no labels. */
enum {
    MB_SHORT_STRAIGHT = 33461,
    MB_SHORT_DIAGONAL = 47321,
    MB_MOST_LABEL_COST = 1 << 29,
    MB_MOST_LABELLED_SIDE = 4096
};

#define MB_SHORT_COSTS ((mb_step_costs){MB_SHORT_STRAIGHT, MB_SHORT_DIAGONAL})

static inline uint32_t mb_short_cost(mb_point from, mb_point to)
{
    return (uint32_t)mb_cost_of_way((mb_point){to.x - from.x, to.y - from.y}, MB_SHORT_COSTS);
}

typedef struct mb_hub_entry {
    uint32_t hub; /* its rank: how many nodes became hubs before it */
    uint32_t cost;
} mb_hub_entry;

/* Beside each entry: whose it is, and the entry for the same hub of the next node on the way there;
 * or 0 at the hub. */
typedef struct mb_hop {
    uint16_t x, y;
    uint32_t next;
} mb_hop;

/* A label is a head, whose `hub` is the number of entries that follow it. A node's entries are in
 * order of rank, so the last is its own. */
typedef struct mb_hubs {
    uint32_t count;     /* of entries, heads included */
    uint32_t most_hops; /* from a node to a hub */
    uint32_t *label_of; /* each cell: the place of its head, or 0 */
    mb_hub_entry *entries;
    mb_hop *hops;
    const mb_jumps *jumps;
} mb_hubs;

enum { MB_BYTES_PER_ENTRY = sizeof(mb_hub_entry) + sizeof(mb_hop) };

#endif
