/* Labels for tiles that are no nodes, so that a query has one label at each end and not one for
 * each jump point. If not all fit, the tiles with the most jump points get them.
 *
 * Every best path from a tile to a node leaves by one of the tile's links. So the union of their
 * labels serves the tile. A hub is dropped from it if an earlier hub lies on a best path to it,
 * which is the test by which the nodes' own labels were pruned. */
#include "solvers/fast/prepared/tile_labels.h"

#include "solvers/fast/prepared/hub_query.h"

enum { SAMPLES = 4000, JUMP_CLASSES = 64, ROWS_AT_ONCE = 32, WORK_PER_ENTRY = 2 };

#define FAR (UINT64_MAX / 2)

/* One thread's memory. */
typedef struct merger {
    mb_arena rows, for_tile;
    uint64_t *nearest; /* by rank: the least cost << 32 | the linked node's entry; or FAR */
    uint32_t *seen;    /* the ranks that are not FAR */
    uint64_t work;
} merger;

typedef struct tile_labeller {
    const mb_subgoals *graph;
    mb_hubs *hubs;
    uint32_t *label_by_rank;
    size_t least_jump_points;
    merger mergers[MB_MOST_THREADS];
    int32_t top;
    mb_stack rows[ROWS_AT_ONCE]; /* for each tile: x, its size, and each entry's hub, cost, next */
} tile_labeller;

static uint32_t merge_links(const tile_labeller *at, merger *own, mb_point tile)
{
    const mb_hub_entry *entries = at->hubs->entries;
    mb_stack links = {&own->for_tile};
    mb_link_tile(at->graph, tile, &links);
    uint32_t count = 0;
    for (size_t k = 0; k < links.size; k++) {
        const mb_point node = at->graph->points[links.items[k]];
        const uint32_t head = at->hubs->label_of[mb_cell_at(&at->graph->grid, node)];
        const uint64_t leg = mb_short_cost(tile, node);
        for (uint32_t i = head + 1, last = head + entries[head].hub; i <= last; i++) {
            const uint64_t known = own->nearest[entries[i].hub];
            own->seen[count] = entries[i].hub;
            count += known == FAR;
            own->nearest[entries[i].hub] = MB_MIN(known, (leg + entries[i].cost) << 32 | i);
        }
        own->work += (uint64_t)WORK_PER_ENTRY * (entries[head].hub + 20);
    }
    return count;
}

static bool is_needed(const tile_labeller *at, merger *own, uint32_t hub)
{
    const mb_hub_entry *head = &at->hubs->entries[at->label_by_rank[hub]];
    const uint64_t cost = own->nearest[hub] >> 32;
    own->work += 20 + head->hub / 2;
    for (const mb_hub_entry *earlier = head + head->hub - 1; earlier > head; earlier--)
        if ((own->nearest[earlier->hub] >> 32) + earlier->cost <= cost)
            return false;
    return true;
}

/* Returns its entries, the head included. */
static size_t put_label(const tile_labeller *at, merger *own, mb_point tile, mb_stack *row)
{
    const uint32_t count = merge_links(at, own, tile);
    const size_t first = row->size;
    mb_push(row, (uint32_t)tile.x);
    mb_push(row, 0);
    uint32_t size = 0;
    for (const uint32_t *hub = own->seen; hub < own->seen + count; hub++)
        if (is_needed(at, own, *hub)) {
            mb_push(row, *hub);
            mb_push(row, (uint32_t)(own->nearest[*hub] >> 32));
            mb_push(row, (uint32_t)own->nearest[*hub]);
            size++;
        }
    for (const uint32_t *hub = own->seen; hub < own->seen + count; hub++)
        own->nearest[*hub] = FAR;
    own->rows.exhausted |= own->for_tile.exhausted;
    if (!own->rows.exhausted)
        row->items[first + 1] = size;
    return 1 + (size_t)size;
}

/* 0 for a wall or a node. */
static size_t jump_class(const tile_labeller *at, merger *own, mb_point tile)
{
    mb_arena_reset(&own->for_tile);
    if (!mb_bit(at->graph->plain.open, mb_cell_at(&at->graph->grid, tile)))
        return 0;
    const size_t count = mb_count_jump_points(at->graph, at->hubs, tile, &own->for_tile);
    return MB_MIN(count, JUMP_CLASSES - 1);
}

/* Chooses `least_jump_points` from a sample of tiles. Returns how many entries to make room for. */
static size_t plan_labels(tile_labeller *at, const mb_builder *build, size_t room)
{
    const mb_grid *grid = &at->graph->grid;
    const size_t tiles = (size_t)grid->width * (size_t)grid->height, step = tiles / SAMPLES | 1;
    size_t entries[JUMP_CLASSES] = {0}, total = 0;
    uint64_t work[JUMP_CLASSES] = {0}, total_work = 0;
    merger *own = at->mergers;
    for (size_t i = 0; i < tiles; i += step) {
        const mb_point tile = {(int32_t)(i % (size_t)grid->width),
                               (int32_t)(i / (size_t)grid->width)};
        const size_t class = jump_class(at, own, tile);
        mb_arena_reset(&own->rows);
        entries[class] += class > 1 ? step * put_label(at, own, tile, &(mb_stack){&own->rows}) : 0;
        work[class] += step * own->work;
        own->work = 0;
    }
    at->least_jump_points = JUMP_CLASSES;
    while (at->least_jump_points > 2 && total < room && total_work < mb_work_left(build)) {
        total += entries[--at->least_jump_points];
        total_work += work[at->least_jump_points];
    }
    return MB_MIN(total + total / 8, room);
}

static void label_row(void *context, uint32_t thread, size_t task)
{
    tile_labeller *at = context;
    merger *own = &at->mergers[thread];
    mb_stack row = {&own->rows};
    for (mb_point tile = {0, at->top + (int32_t)task}; tile.x < at->graph->grid.width; tile.x++)
        if (jump_class(at, own, tile) >= at->least_jump_points)
            put_label(at, own, tile, &row);
    at->rows[task] = row;
}

/* False once there is no room. */
static bool append_row(const tile_labeller *at, const mb_stack *row, int32_t y, size_t capacity)
{
    mb_hubs *hubs = at->hubs;
    if (row->arena->exhausted)
        return false;
    for (size_t i = 0; i < row->size;) {
        const uint32_t x = row->items[i++], size = row->items[i++];
        if (hubs->count + 1 + size > capacity)
            return false;
        hubs->label_of[mb_cell_at(&at->graph->grid, (mb_point){(int32_t)x, y})] = hubs->count;
        hubs->hops[hubs->count] = (mb_hop){0};
        hubs->entries[hubs->count++] = (mb_hub_entry){size};
        for (uint32_t k = 0; k < size; k++, i += 3) {
            hubs->hops[hubs->count] = (mb_hop){(uint16_t)x, (uint16_t)y, row->items[i + 2]};
            hubs->entries[hubs->count++] = (mb_hub_entry){row->items[i], row->items[i + 1]};
        }
    }
    return true;
}

/* Stopping early only leaves some tiles without labels. */
static void label_rows(tile_labeller *at, mb_builder *build, size_t capacity)
{
    const int32_t height = at->graph->grid.height;
    for (; at->top < height && mb_work_left(build) > 0 &&
           mb_note_progress(build, "labelling tiles", (size_t)at->top, (size_t)height);
         at->top += ROWS_AT_ONCE) {
        const int32_t rows = MB_MIN(ROWS_AT_ONCE, height - at->top);
        mb_share_out(build->threads, (size_t)rows, label_row, at);
        for (int32_t i = 0; i < rows; i++)
            if (!append_row(at, &at->rows[i], at->top + i, capacity))
                return;
        for (merger *own = at->mergers; own < at->mergers + build->threads; own++) {
            mb_arena_reset(&own->rows);
            build->work += own->work;
            own->work = 0;
        }
    }
}

static bool open_tile_labeller(tile_labeller *at, mb_builder *build, const uint32_t *nodes)
{
    const mb_subgoals *graph = at->graph;
    at->label_by_rank = mb_allocate(build->scratch, graph->count, sizeof *at->label_by_rank);
    for (merger *own = at->mergers; own < at->mergers + build->threads; own++) {
        own->nearest = mb_allocate(build->scratch, graph->count, sizeof *own->nearest);
        own->seen = mb_allocate(build->scratch, (size_t)graph->count + 1, sizeof *own->seen);
        if (build->scratch->exhausted)
            return false;
        for (uint32_t rank = 0; rank < graph->count; rank++)
            own->nearest[rank] = FAR;
    }
    for (uint32_t rank = 0; rank < graph->count; rank++)
        at->label_by_rank[rank] =
            at->hubs->label_of[mb_cell_at(&graph->grid, graph->points[nodes[rank]])];
    return true;
}

bool mb_label_tiles(mb_builder *build, const mb_subgoals *graph, const uint32_t *nodes,
                    mb_hubs *hubs)
{
    tile_labeller at = {graph, hubs};
    size_t capacity = hubs->count;
    if (build->labels_tiles && open_tile_labeller(&at, build, nodes))
        capacity += plan_labels(&at, build, mb_room_left(build) / MB_BYTES_PER_ENTRY - hubs->count);
    mb_hub_entry *entries = mb_allocate(build->keep, capacity, sizeof *entries);
    mb_hop *hops = mb_allocate(build->keep, capacity, sizeof *hops);
    if (entries && hops) {
        hubs->entries = memcpy(entries, hubs->entries, hubs->count * sizeof *entries);
        hubs->hops = memcpy(hops, hubs->hops, hubs->count * sizeof *hops);
        if (capacity > hubs->count)
            label_rows(&at, build, capacity);
    }
    for (merger *own = at.mergers; own < at.mergers + build->threads; own++) {
        mb_arena_free(&own->rows);
        mb_arena_free(&own->for_tile);
    }
    return entries && hops;
}
