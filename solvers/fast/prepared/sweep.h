/* Dijkstra's search over the subgoals. The caller follows the links of each node that it settles,
 * and so chooses the unit of cost and where to stop. */
#ifndef MB_SWEEP_H
#define MB_SWEEP_H

#include "solvers/fast/buckets.h"
#include "solvers/fast/prepared/subgoals.h"

typedef struct mb_sweep {
    mb_cost *costs; /* of each node */
    mb_buckets frontier;
} mb_sweep;

/* Every node's cost starts as `far`, so no path that dear is followed. False without memory. */
static inline bool mb_open_sweep(mb_sweep *sweep, const mb_subgoals *graph, mb_cost far,
                                 mb_arena *arena)
{
    sweep->costs = mb_allocate(arena, graph->count, sizeof *sweep->costs);
    if (!sweep->costs)
        return false;
    for (uint32_t node = 0; node < graph->count; node++)
        sweep->costs[node] = far;
    return mb_open_buckets(&sweep->frontier, arena, 0, graph->longest_link);
}

/* Queues the node `path.item` if `path.cost` is its best so far. The priority is that cost, in a
 * unit in which a bucket is narrower than a step, so the next bucket's costs are final. */
MB_ALWAYS_INLINE void mb_offer_path(mb_sweep *sweep, mb_cost priority, mb_waiting path)
{
    if (path.cost < sweep->costs[path.item]) {
        sweep->costs[path.item] = path.cost;
        mb_bucket_push(&sweep->frontier, priority, path);
    }
}

/* Gives the best path to the next node, as it was offered. False when none is left. */
MB_ALWAYS_INLINE bool mb_settle_node(mb_sweep *sweep, mb_waiting *path)
{
    while (sweep->frontier.size > 0) {
        *path = mb_bucket_pop(&sweep->frontier);
        if (path->cost == sweep->costs[path->item])
            return true;
    }
    return false;
}

#endif
