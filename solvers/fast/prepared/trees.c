#include "solvers/fast/prepared/trees.h"

enum { FAR = 2 * MB_MOST_LABEL_COST, WORK_PER_NODE = 110, WORK_PER_LINK = 5 };

static mb_cost priority_of(mb_cost short_cost)
{
    return short_cost << (MB_BUCKET_SHIFT - mb_highest_bit(MB_SHORT_STRAIGHT));
}

static bool open_grower(mb_grower *grower, const mb_subgoals *graph)
{
    mb_arena *arena = grower->arena;
    grower->from_root = mb_allocate(arena, graph->count, sizeof *grower->from_root);
    grower->reached = mb_allocate(arena, graph->count, sizeof *grower->reached);
    if (!mb_open_sweep(&grower->sweep, graph, FAR, arena))
        return false;
    for (uint32_t rank = 0; rank < graph->count; rank++)
        grower->from_root[rank] = FAR;
    grower->branches = mb_allocate(arena, graph->count, sizeof *grower->branches);
    return grower->branches != NULL;
}

static bool is_covered(const uint32_t *from_root, const mb_draft_label *own, uint32_t cost)
{
    for (size_t i = own->size; i-- > 0;) /* the nearest hubs, which are the likeliest, come last */
        if (from_root[own->entries[i].hub] + own->entries[i].cost <= cost)
            return true;
    return false;
}

/* Returns the size of the tree. A path's `origin` is its parent's place there. */
static uint32_t search_from(mb_grower *grower, const mb_draft *draft, uint32_t root)
{
    const mb_subgoals *graph = draft->graph;
    mb_sweep *sweep = &grower->sweep;
    uint32_t size = 0, reached = 0, dearest = 0;
    mb_rewind_buckets(&sweep->frontier);
    mb_offer_path(sweep, 0, (mb_waiting){0, root});
    for (mb_waiting path; mb_settle_node(sweep, &path);) {
        const uint32_t node = path.item, cost = (uint32_t)path.cost;
        grower->reached[reached++] = node;
        grower->work += WORK_PER_NODE + 2 * draft->labels[node].size;
        if (is_covered(grower->from_root, &draft->labels[node], cost))
            continue;
        const uint32_t first = graph->first_link[node], end = graph->first_link[node + 1];
        for (uint32_t i = first; i < end; i++) {
            const mb_cost total = path.cost + draft->link_costs[i];
            mb_offer_path(sweep, priority_of(total),
                          (mb_waiting){total, graph->links[i], .origin = size});
        }
        grower->work += (uint64_t)WORK_PER_LINK * (end - first);
        grower->branches[size++] = (mb_branch){node, cost, path.origin};
        dearest = MB_MAX(dearest, cost);
    }
    while (reached > 0)
        sweep->costs[grower->reached[--reached]] = FAR;
    return dearest <= MB_MOST_LABEL_COST && !grower->arena->exhausted ? size : 0;
}

mb_tree mb_grow_tree(mb_grower *grower, const mb_draft *draft, uint32_t root, mb_arena *into)
{
    if (!grower->branches && !open_grower(grower, draft->graph))
        return (mb_tree){0};
    const mb_draft_label *own = &draft->labels[root];
    for (size_t i = 0; i < own->size; i++)
        grower->from_root[own->entries[i].hub] = own->entries[i].cost;
    const uint32_t size = search_from(grower, draft, root);
    for (size_t i = 0; i < own->size; i++)
        grower->from_root[own->entries[i].hub] = FAR;
    mb_branch *branches = mb_allocate(into, size, sizeof *branches);
    if (!branches)
        return (mb_tree){0};
    return (mb_tree){memcpy(branches, grower->branches, size * sizeof *branches), size};
}
