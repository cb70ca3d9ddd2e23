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
        mb_push(nodes, graph->node_at[stop]);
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
            mb_push(nodes, graph->node_at[cell]);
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

/* False if it finds nothing within reach. */
MB_ALWAYS_INLINE bool jump(const mb_subgoals *graph, mb_point from, int32_t dx, int32_t dy,
                           uint32_t reach, mb_stack *nodes)
{
    const mb_grid *rows = dy == 0 ? &graph->grid : graph->grid.mirror;
    const mb_cell cell = mb_cell_at(rows, dy == 0 ? from : (mb_point){from.y, from.x});
    const int32_t steps =
        (int32_t)mb_steps_to_jump_point(&(mb_view){rows->open, rows->stride}, cell, dx + dy, reach);
    if (steps > (int32_t)reach)
        return false;
    if (steps > 0)
        mb_push(nodes, graph->node_at[mb_cell_at(
                           &graph->grid, (mb_point){from.x + dx * steps, from.y + dy * steps})]);
    return true;
}

bool mb_find_jump_points(const mb_subgoals *graph, mb_point tile, uint32_t reach, mb_stack *nodes)
{
#pragma GCC unroll 4
    for (uint32_t direction = 0; direction < 4; direction++) {
        const mb_point straight = mb_step((mb_point){0, 0}, direction),
                       way = mb_step((mb_point){0, 0}, direction + 4);
        if (!jump(graph, tile, straight.x, straight.y, reach, nodes))
            return false;
        for (mb_point at = tile;
             mb_can_go_diagonally(&graph->grid, mb_cell_at(&graph->grid, at), way.x, way.y);) {
            at = (mb_point){at.x + way.x, at.y + way.y};
            if ((uint32_t)abs(at.x - tile.x) > reach || !jump(graph, at, way.x, 0, reach, nodes) ||
                !jump(graph, at, 0, way.y, reach, nodes))
                return false;
        }
    }
    return true;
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

static bool place_nodes(mb_arena *keep, mb_subgoals *graph)
{
    const mb_grid *grid = &graph->grid;
    const size_t first = mb_cell_at(grid, (mb_point){0, 0}) / 64,
                 end = mb_cell_at(grid, (mb_point){0, grid->height}) / 64;
    graph->plain = (mb_grid){grid->width, grid->height, grid->stride, mb_grid_plane(grid, keep)};
    if (!graph->plain.open)
        return false;
    size_t count = 0;
    for (size_t i = first; i < end; i++) {
        graph->plain.open[i] = grid->open[i] & ~corners_in_word(grid, i);
        count += mb_count_bits(grid->open[i] ^ graph->plain.open[i]);
    }
    graph->plain.mirror = mb_grid_mirror(&graph->plain, keep);
    graph->node_at = mb_allocate(keep, mb_cell_count(grid), sizeof *graph->node_at);
    graph->points = mb_allocate(keep, count, sizeof *graph->points);
    graph->first_link = mb_allocate(keep, count + 1, sizeof *graph->first_link);
    for (size_t i = first; i < end && !keep->exhausted; i++)
        for (uint64_t corners = grid->open[i] ^ graph->plain.open[i]; corners;
             corners &= corners - 1) {
            const mb_cell cell = (mb_cell)(64 * i + mb_lowest_bit(corners));
            graph->points[graph->count] = mb_point_of(grid, cell);
            graph->node_at[cell] = graph->count++;
        }
    return !keep->exhausted;
}

bool mb_find_subgoals(mb_search *search, mb_arena *keep, mb_subgoals *graph)
{
    *graph = (mb_subgoals){search->maze->grid};
    if (!graph->grid.mirror)
        graph->grid.mirror = mb_grid_mirror(&graph->grid, keep);
    if (!place_nodes(keep, graph))
        return false;
    mb_stack links = {.arena = search->arena};
    for (uint32_t node = 0; node < graph->count; node++) {
        graph->first_link[node] = (uint32_t)links.size;
        mb_link_tile(graph, graph->points[node], &links);
        if (!mb_count_work(search, 1) || links.size > UINT32_MAX)
            return false;
    }
    graph->first_link[graph->count] = (uint32_t)links.size;
    graph->links = mb_allocate(keep, links.size, sizeof *graph->links);
    if (graph->links && links.size > 0)
        memcpy(graph->links, links.items, links.size * sizeof *graph->links);
    return graph->links && !search->arena->exhausted;
}
