#include "solvers/fast/prepared/subgoals.h"

/* To the first wall or subgoal. */
MB_ALWAYS_INLINE uint32_t steps_to_stop(const mb_subgoals *graph, mb_point from, int32_t dx,
                                        int32_t dy)
{
    const mb_grid *rows = dy == 0 ? &graph->plain : graph->plain.mirror;
    return mb_steps_to_gap(rows->open,
                           mb_cell_at(rows, dy == 0 ? from : (mb_point){from.y, from.x}), dx + dy);
}

/* Looks up to `reach` steps one way, and links a subgoal that stops the look. Returns how far the
 * next look may go: what lies beyond a stop can be reached at no more cost by way of a subgoal. */
MB_ALWAYS_INLINE uint32_t look(const mb_subgoals *graph, mb_point from, int32_t dx, int32_t dy,
                               uint32_t reach, mb_stack *nodes)
{
    if (reach == 0)
        return 0;
    const uint32_t steps = steps_to_stop(graph, from, dx, dy);
    if (steps > reach)
        return reach;
    const mb_cell stop = mb_cell_at(
        &graph->grid, (mb_point){from.x + dx * (int32_t)steps, from.y + dy * (int32_t)steps});
    if (mb_bit(graph->grid.open, stop))
        mb_push(nodes, mb_node_at(graph, stop));
    return steps - 1;
}

MB_ALWAYS_INLINE void sweep(const mb_subgoals *graph, mb_point at, int32_t dx, int32_t dy,
                            uint32_t across, uint32_t down, mb_stack *nodes)
{
    for (mb_cell cell = mb_cell_at(&graph->grid, at);
         mb_can_go_diagonally(&graph->grid, cell, dx, dy);) {
        at = (mb_point){at.x + dx, at.y + dy};
        cell += (uint32_t)dx + (uint32_t)dy * graph->grid.stride;
        if (!mb_bit(graph->plain.open, cell)) {
            mb_push(nodes, mb_node_at(graph, cell));
            return;
        }
        across = look(graph, at, dx, 0, across, nodes);
        down = look(graph, at, 0, dy, down, nodes);
    }
}

void mb_link_tile(const mb_subgoals *graph, mb_point tile, mb_stack *nodes)
{
    const uint32_t east = look(graph, tile, 1, 0, UINT32_MAX, nodes),
                   west = look(graph, tile, -1, 0, UINT32_MAX, nodes);
    const uint32_t south = look(graph, tile, 0, 1, UINT32_MAX, nodes),
                   north = look(graph, tile, 0, -1, UINT32_MAX, nodes);
    sweep(graph, tile, 1, 1, east, south, nodes);
    sweep(graph, tile, -1, 1, west, south, nodes);
    sweep(graph, tile, -1, -1, west, north, nodes);
    sweep(graph, tile, 1, -1, east, north, nodes);
}

bool mb_is_in_sight(const mb_subgoals *graph, mb_point from, mb_point to)
{
    const mb_grid *grid = &graph->grid;
    const mb_point bend = mb_bend_between(from, to);
    const int32_t dx = to.x > from.x ? 1 : -1, dy = to.y > from.y ? 1 : -1;
    for (; from.x != bend.x; from = (mb_point){from.x + dx, from.y + dy})
        if (!mb_can_go_diagonally(grid, mb_cell_at(grid, from), dx, dy))
            return false;
    if (from.y == to.y)
        return mb_steps_to_gap(grid->open, mb_cell_at(grid, from), dx) >
               (uint32_t)abs(to.x - from.x);
    return mb_steps_to_gap(grid->mirror->open, mb_cell_at(grid->mirror, (mb_point){from.y, from.x}),
                           dy) > (uint32_t)abs(to.y - from.y);
}

/* The word of the plane whose cells are those of word `index`, moved one to the left or right. */
static uint64_t beside(const uint64_t *plane, size_t index, int32_t dx)
{
    return dx > 0 ? plane[index] >> 1 | plane[index + 1] << 63
                  : plane[index] << 1 | plane[index - 1] >> 63;
}

static uint64_t corners_in_word(const mb_grid *grid, size_t index)
{
    const size_t rows[] = {index - grid->stride / 64, index + grid->stride / 64};
    uint64_t corners = 0;
    for (size_t i = 0; i < 2; i++)
        for (int32_t dx = -1; dx <= 1; dx += 2)
            corners |= grid->open[rows[i]] & beside(grid->open, index, dx) &
                       ~beside(grid->open, rows[i], dx);
    return corners & grid->open[index];
}

static void number_nodes(mb_subgoals *graph, size_t word)
{
    uint64_t corners = corners_in_word(&graph->grid, word);
    graph->plain.open[word] = graph->grid.open[word] & ~corners;
    graph->nodes_before[word] = graph->count;
    for (; corners; corners &= corners - 1)
        graph->points[graph->count++] =
            mb_point_of(&graph->grid, (mb_cell)(64 * word + mb_lowest_bit(corners)));
}

/* They are numbered down one column of words after another, so neighbours are near in memory. */
static bool place_nodes(mb_builder *build, mb_subgoals *graph)
{
    const mb_grid *grid = &graph->grid;
    const size_t first = mb_cell_at(grid, (mb_point){0, 0}) / 64,
                 end = mb_cell_at(grid, (mb_point){0, grid->height}) / 64;
    size_t count = 0;
    for (size_t i = first; i < end; i++)
        count += mb_count_bits(corners_in_word(grid, i));
    const size_t mirror_cells =
        ((size_t)grid->height + 64) * (size_t)(grid->width + 2 * MB_MARGIN_ROWS);
    const size_t planes = (mb_cell_count(grid) + mirror_cells) / 4 + 1024; /* at most two of each */
    if (planes + count * (sizeof *graph->points + sizeof *graph->first_link) > mb_room_left(build))
        return false;

    mb_arena *keep = build->keep;
    graph->plain = (mb_grid){grid->width, grid->height, grid->stride, mb_grid_plane(grid, keep)};
    graph->nodes_before = mb_allocate(keep, end, sizeof *graph->nodes_before);
    graph->points = mb_allocate(keep, count, sizeof *graph->points);
    graph->first_link = mb_allocate(keep, count + 1, sizeof *graph->first_link);
    if (keep->exhausted)
        return false;
    for (size_t top = first; top < first + grid->stride / 64; top++)
        for (size_t i = top; i < end; i += grid->stride / 64)
            number_nodes(graph, i);
    graph->plain.mirror = mb_grid_mirror(&graph->plain, keep);
    if (!grid->mirror)
        graph->grid.mirror = mb_grid_mirror(grid, keep);
    return !keep->exhausted;
}

bool mb_find_subgoals(mb_builder *build, mb_subgoals *graph)
{
    enum { WORK_PER_LINK = 50, NODES_PER_NOTE = 4096 };
    *graph = (mb_subgoals){build->search->maze->grid};
    if (!place_nodes(build, graph))
        return false;
    mb_stack links = {build->scratch};
    for (uint32_t node = 0; node < graph->count; node++) {
        graph->first_link[node] = (uint32_t)links.size;
        mb_link_tile(graph, graph->points[node], &links);
        for (size_t i = graph->first_link[node]; i < links.size; i++) {
            const mb_cost cost = mb_link_cost(graph, graph->points[node], links.items[i]);
            graph->longest_link = MB_MAX(graph->longest_link, cost);
        }
        if (links.size * sizeof *graph->links > mb_room_left(build) ||
            !mb_count_work(build->search, 1) ||
            (node % NODES_PER_NOTE == 0 &&
             !mb_note_progress(build, "linking corners", node, graph->count)))
            return false;
    }
    build->work += WORK_PER_LINK * links.size;
    graph->first_link[graph->count] = (uint32_t)links.size;
    graph->links = mb_allocate(build->keep, links.size, sizeof *graph->links);
    if (graph->links && links.size > 0)
        memcpy(graph->links, links.items, links.size * sizeof *graph->links);
    return graph->links && !build->scratch->exhausted;
}
