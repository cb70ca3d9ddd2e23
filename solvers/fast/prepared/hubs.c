/* Makes the nodes' labels, in rounds. Each round samples the paths that are still uncovered, on all
 * threads, and chooses some hubs from them. Each of those then joins the label of every node in its
 * own tree of uncovered paths. */
#include "solvers/fast/prepared/hubs.h"

#include <math.h>

#include "maze/base/random.h"
#include "solvers/fast/prepared/order.h"
#include "solvers/fast/prepared/tile_labels.h"

enum { FIRST_ROOTS = 8, SAMPLES_PER_NODE = 4, WORK_PER_SAMPLE = 80, WORK_PER_ENTRY = 100 };

typedef struct labeller {
    mb_builder *build;
    mb_draft draft;
    mb_grower growers[MB_MOST_THREADS];
    mb_arena samples[MB_MOST_THREADS]; /* for one round */
    mb_tree *sampled;

    mb_stack hubs;    /* the nodes, by rank */
    mb_tree *trees;   /* by rank */
    uint32_t *others; /* the nodes that are no hubs yet */
    size_t entries, most_entries;
    uint64_t most_work;
    mb_random random;
} labeller;

static bool may_go_on(labeller *at)
{
    mb_builder *build = at->build;
    for (uint32_t thread = 0; thread < build->threads; thread++) {
        build->work += at->growers[thread].work;
        at->growers[thread].work = 0;
    }
    return at->entries <= at->most_entries && build->work <= at->most_work &&
           !build->scratch->exhausted;
}

static void sample_tree(void *context, uint32_t thread, size_t task)
{
    labeller *at = context;
    at->sampled[task] =
        mb_grow_tree(&at->growers[thread], &at->draft, at->others[task], &at->samples[thread]);
}

/* Returns how many of the sample's paths are left uncovered. */
static size_t choose_hubs(labeller *at, uint32_t roots)
{
    const uint32_t nodes = at->draft.graph->count, others = nodes - (uint32_t)at->hubs.size;
    for (uint32_t i = 0; i < roots; i++) {
        const uint32_t place = i + mb_random_below(&at->random, others - i);
        const uint32_t root = at->others[place];
        at->others[place] = at->others[i];
        at->others[i] = root;
    }
    for (uint32_t thread = 0; thread < at->build->threads; thread++)
        mb_arena_reset(&at->samples[thread]);
    mb_share_out(at->build->threads, roots, sample_tree, at);
    for (uint32_t i = 0; i < roots; i++)
        at->build->work += (uint64_t)WORK_PER_SAMPLE * at->sampled[i].size;
    return mb_choose_hubs(at->sampled, roots, nodes, roots == others, at->samples, &at->hubs);
}

static bool spread_hub(labeller *at, uint32_t rank)
{
    mb_arena *arena = at->build->scratch;
    const mb_tree tree = mb_grow_tree(at->growers, &at->draft, at->hubs.items[rank], arena);
    for (const mb_branch *branch = tree.branches; branch < tree.branches + tree.size; branch++) {
        mb_draft_label *own = &at->draft.labels[branch->node];
        if (own->size == own->capacity)
            own->entries = mb_grow(arena, own->entries, &own->capacity, sizeof *own->entries);
        if (!own->entries)
            return false;
        own->entries[own->size++] = (mb_hub_entry){rank, branch->cost};
    }
    at->trees[rank] = tree;
    at->entries += tree.size;
    at->build->work += (uint64_t)WORK_PER_ENTRY * tree.size;
    return tree.size > 0 && may_go_on(at);
}

/* A hub's label ends with itself, at no cost. */
static void list_others(labeller *at)
{
    uint32_t count = 0;
    for (uint32_t node = 0; node < at->draft.graph->count; node++) {
        const mb_draft_label *own = &at->draft.labels[node];
        if (own->size == 0 || own->entries[own->size - 1].cost > 0)
            at->others[count++] = node;
    }
}

/* On the maps that have been measured, the labels went on to grow by at least this factor while
 * that share of the paths was uncovered. Giving up early leaves more time for landmarks. */
static bool is_hopeless(const labeller *at, double uncovered)
{
    return (double)at->entries * (1 + 2 * sqrt(uncovered)) > (double)at->most_entries;
}

static bool label_all(labeller *at)
{
    const uint32_t nodes = at->draft.graph->count;
    for (size_t roots = FIRST_ROOTS, rank = 0; rank < nodes;) {
        list_others(at);
        roots = MB_MIN(roots, nodes - rank);
        const size_t paths = choose_hubs(at, (uint32_t)roots);
        if (at->hubs.size == rank)
            return false;
        while (rank < at->hubs.size)
            if (!spread_hub(at, (uint32_t)rank++))
                return false;
        const double uncovered = (double)paths / (double)roots / nodes;
        if (is_hopeless(at, uncovered) ||
            !mb_note_progress(at->build, "labelling corners", rank, nodes))
            return false;
        roots = MB_MIN(4 * roots, roots * SAMPLES_PER_NODE * nodes / (paths + 1) + 1);
    }
    return true;
}

/* Each tree has its parents first, so a node's entry can point to its parent's. */
static bool pack(const labeller *at, mb_hubs *hubs)
{
    const mb_subgoals *graph = at->draft.graph;
    mb_arena *arena = at->build->scratch;
    uint32_t *last = at->others; /* each node's entry for the latest hub */
    uint32_t *depths = mb_allocate(arena, graph->count, sizeof *depths);
    hubs->entries = mb_allocate(arena, at->entries, sizeof *hubs->entries);
    hubs->hops = mb_allocate(arena, at->entries, sizeof *hubs->hops);
    hubs->label_of =
        mb_allocate_zeroed(at->build->keep, mb_cell_count(&graph->grid), sizeof(uint32_t));
    if (!depths || !hubs->entries || !hubs->hops || !hubs->label_of)
        return false;
    hubs->entries[0] = (mb_hub_entry){0};
    hubs->hops[0] = (mb_hop){0};
    hubs->count = 1;
    for (uint32_t node = 0; node < graph->count; node++) {
        const uint32_t size = (uint32_t)at->draft.labels[node].size;
        hubs->label_of[mb_cell_at(&graph->grid, graph->points[node])] = last[node] = hubs->count;
        hubs->entries[hubs->count] = (mb_hub_entry){size};
        hubs->hops[hubs->count] = (mb_hop){0};
        hubs->count += 1 + size;
    }
    for (uint32_t rank = 0; rank < graph->count; rank++) {
        const mb_branch *branches = at->trees[rank].branches;
        for (uint32_t i = 0; i < at->trees[rank].size; i++) {
            const uint32_t place = ++last[branches[i].node], parent = branches[i].parent;
            const mb_point point = graph->points[branches[i].node];
            hubs->entries[place] = (mb_hub_entry){rank, branches[i].cost};
            hubs->hops[place] = (mb_hop){(uint16_t)point.x, (uint16_t)point.y,
                                         i > 0 ? last[branches[parent].node] : 0};
            depths[i] = i > 0 ? depths[parent] + 1 : 0;
            hubs->most_hops = MB_MAX(hubs->most_hops, depths[i]);
        }
    }
    return true;
}

static bool open_labeller(labeller *at, const mb_subgoals *graph)
{
    mb_arena *arena = at->build->scratch;
    uint32_t *link_costs = mb_allocate(arena, graph->first_link[graph->count], sizeof *link_costs);
    at->draft = (mb_draft){graph, link_costs,
                           mb_allocate_zeroed(arena, graph->count, sizeof(mb_draft_label))};
    at->sampled = mb_allocate(arena, graph->count, sizeof *at->sampled);
    at->trees = mb_allocate(arena, graph->count, sizeof *at->trees);
    at->others = mb_allocate(arena, graph->count, sizeof *at->others);
    at->hubs.arena = arena;
    if (arena->exhausted)
        return false;
    for (uint32_t thread = 0; thread < at->build->threads; thread++)
        at->growers[thread].arena = &at->build->scratch[thread];
    for (uint32_t node = 0; node < graph->count; node++)
        for (uint32_t i = graph->first_link[node]; i < graph->first_link[node + 1]; i++)
            link_costs[i] = mb_short_cost(graph->points[node], graph->points[graph->links[i]]);
    return true;
}

/* A quarter of the work is spared, for the landmarks if this fails. */
bool mb_label_hubs(mb_builder *build, const mb_subgoals *graph, mb_hubs *hubs)
{
    const mb_grid *grid = &graph->grid;
    const size_t tables = mb_cell_count(grid) * (sizeof(mb_jumps) + sizeof *hubs->label_of);
    if (MB_MAX(grid->width, grid->height) > MB_MOST_LABELLED_SIDE || tables > mb_room_left(build))
        return false;
    labeller at = {build, .entries = (size_t)graph->count + 1,
                   .most_entries = (mb_room_left(build) - tables) / MB_BYTES_PER_ENTRY,
                   .most_work = build->most_work / 4 * 3};
    const bool is_labelled = open_labeller(&at, graph) && label_all(&at);
    for (uint32_t thread = 0; thread < build->threads; thread++)
        mb_arena_free(&at.samples[thread]);
    if (!is_labelled || !pack(&at, hubs))
        return false;
    hubs->jumps = mb_tabulate_jumps(grid, build->keep);
    return hubs->jumps && mb_label_tiles(build, graph, at.hubs.items, hubs);
}
