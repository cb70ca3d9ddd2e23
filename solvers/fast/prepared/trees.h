/* The paths from one node that the labels so far do not cover. Dijkstra's search finds them, and
 * goes no further wherever the labels already give the distance. */
#ifndef MB_TREES_H
#define MB_TREES_H

#include "solvers/fast/prepared/hub_labels.h"
#include "solvers/fast/prepared/sweep.h"

typedef struct mb_draft_label {
    mb_hub_entry *entries;
    size_t size, capacity;
} mb_draft_label;

/* The labels while they are being made. */
typedef struct mb_draft {
    const mb_subgoals *graph;
    const uint32_t *link_costs;
    mb_draft_label *labels;
} mb_draft;

typedef struct mb_branch {
    uint32_t node, cost;
    uint32_t parent; /* a place in the same tree, before this one; 0 for the root, at place 0 */
} mb_branch;

typedef struct mb_tree {
    mb_branch *branches;
    uint32_t size;
} mb_tree;

/* One thread's memory for growing trees. Set the arena, and leave the rest zero. */
typedef struct mb_grower {
    mb_arena *arena;
    uint64_t work;
    mb_sweep sweep;
    uint32_t *from_root; /* by rank */
    uint32_t *reached;
    mb_branch *branches;
} mb_grower;

/* The tree is put in `into`. It is empty without memory, or if a cost passes MB_MOST_LABEL_COST. */
mb_tree mb_grow_tree(mb_grower *grower, const mb_draft *draft, uint32_t root, mb_arena *into);

#endif
