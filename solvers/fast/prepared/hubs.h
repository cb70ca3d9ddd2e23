/* Hub labels. Each node keeps its distance to a few others, its hubs, chosen so that any two nodes
 * share a hub on a best path between them. A distance is then a matter of comparing two short
 * lists.
 *
 * T. Akiba, Y. Iwata and Y. Yoshida, "Fast exact shortest-path distance queries on large networks
 * by pruned landmark labeling", 2013. */
#ifndef MB_HUBS_H
#define MB_HUBS_H

#include "solvers/fast/prepared/subgoals.h"

typedef struct mb_hubs {
    uint32_t *first; /* node n has the entries from first[n] up to first[n + 1] */
    uint32_t *ranks; /* of its hubs, rising */
    mb_cost *costs;
} mb_hubs;

/* Every node once, those that cut the map into parts first. NULL without memory. */
uint32_t *mb_dissect(const mb_subgoals *graph, mb_arena *arena);

/* False if the labels would pass a fixed size or take more than a fixed amount of work. */
bool mb_label_hubs(mb_search *search, mb_arena *keep, const mb_subgoals *graph, mb_hubs *hubs);

/* The least cost by way of subgoals. If a path is wanted, pushes its nodes from start to goal. */
mb_cost mb_meet_at_hub(mb_search *search, const mb_subgoals *graph, const mb_hubs *hubs,
                       const mb_terminal ends[2], mb_stack *path);

#endif
