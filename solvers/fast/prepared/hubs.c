/* Makes the labels. Each node in turn becomes a hub of all that Dijkstra's search reaches from it,
 * but the search goes no further wherever the labels so far already give the distance. */
#include "solvers/fast/prepared/hubs.h"

/* 48 MiB of labels; and about two seconds, in entries compared. */
enum { MOST_ENTRIES = 4 << 20, MOST_WORK = 1200000000, MOST_NODES = 60000 };

typedef struct entry {
    mb_cost cost;
    uint32_t rank;
} entry;

typedef struct label {
    entry *entries;
    size_t size, capacity;
} label;

typedef struct labeller {
    mb_search *search;
    const mb_subgoals *graph;
    label *labels;
    mb_cost *from_root; /* by rank: the cost to each of the root's hubs, and FAR to the rest */
    mb_heap frontier;
    size_t entries, work;
} labeller;

#define FAR (MB_INFINITE / 2)

static bool is_covered(labeller *at, const label *own, mb_cost cost)
{
    at->work += own->size;
    for (size_t i = own->size; i-- > 0;) /* the nearest hubs, which are the likeliest, come last */
        if (at->from_root[own->entries[i].rank] + own->entries[i].cost <= cost)
            return true;
    return false;
}

static bool add_hub(labeller *at, label *own, entry hub)
{
    if (own->size == own->capacity)
        own->entries = mb_grow(at->search->arena, own->entries, &own->capacity, sizeof hub);
    if (!own->entries)
        return false;
    own->entries[own->size++] = hub;
    return ++at->entries <= MOST_ENTRIES && at->work <= MOST_WORK && mb_count_work(at->search, 1);
}

static bool spread_from(labeller *at, uint32_t root, uint32_t rank)
{
    mb_search *search = at->search;
    const mb_subgoals *graph = at->graph;
    mb_clear_labels(search);
    mb_relax(search, root, 0, root);
    mb_heap_push(&at->frontier, 0, root);
    while (at->frontier.size > 0) {
        const mb_heap_entry next = mb_heap_pop(&at->frontier);
        const uint32_t node = next.item;
        if (next.priority > mb_label_of(search, node) ||
            is_covered(at, &at->labels[node], next.priority))
            continue;
        if (!add_hub(at, &at->labels[node], (entry){next.priority, rank}))
            return false;
        for (uint32_t i = graph->first_link[node]; i < graph->first_link[node + 1]; i++) {
            const mb_cost total =
                next.priority + mb_link_cost(graph, graph->points[node], graph->links[i]);
            if (mb_relax(search, graph->links[i], total, node))
                mb_heap_push(&at->frontier, total, graph->links[i]);
        }
        at->work += (size_t)8 * (graph->first_link[node + 1] - graph->first_link[node]);
    }
    return !search->arena->exhausted;
}

static bool pack(const labeller *at, mb_arena *keep, mb_hubs *hubs)
{
    const uint32_t count = at->graph->count;
    hubs->first = mb_allocate(keep, (size_t)count + 1, sizeof *hubs->first);
    hubs->ranks = mb_allocate(keep, at->entries, sizeof *hubs->ranks);
    hubs->costs = mb_allocate(keep, at->entries, sizeof *hubs->costs);
    if (keep->exhausted)
        return false;
    uint32_t used = 0;
    for (uint32_t node = 0; node < count; node++) {
        hubs->first[node] = used;
        for (size_t i = 0; i < at->labels[node].size; i++, used++) {
            hubs->ranks[used] = at->labels[node].entries[i].rank;
            hubs->costs[used] = at->labels[node].entries[i].cost;
        }
    }
    hubs->first[count] = used;
    return true;
}

bool mb_label_hubs(mb_search *search, mb_arena *keep, const mb_subgoals *graph, mb_hubs *hubs)
{
    if (graph->count > MOST_NODES)
        return false;
    const uint32_t *order = mb_dissect(graph, search->arena);
    labeller at = {search,
                   graph,
                   mb_allocate_zeroed(search->arena, graph->count, sizeof(label)),
                   mb_allocate(search->arena, graph->count, sizeof(mb_cost)),
                   {search->arena}};
    if (!order || !at.labels || !at.from_root || !mb_open_labels(search, graph->count))
        return false;
    for (uint32_t rank = 0; rank < graph->count; rank++)
        at.from_root[rank] = FAR;
    for (uint32_t rank = 0; rank < graph->count; rank++) {
        const label *root = &at.labels[order[rank]];
        for (size_t i = 0; i < root->size; i++)
            at.from_root[root->entries[i].rank] = root->entries[i].cost;
        if (!spread_from(&at, order[rank], rank))
            return false;
        for (size_t i = 0; i < root->size; i++)
            at.from_root[root->entries[i].rank] = FAR;
    }
    return pack(&at, keep, hubs);
}
