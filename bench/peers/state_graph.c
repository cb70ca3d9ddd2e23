#include "state_graph.h"

#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

static uint32_t node_for(state_graph *graph, mb_state state)
{
    if (graph->node_of[state] == 0) {
        graph->states[graph->node_count] = state;
        graph->node_of[state] = ++graph->node_count;
    }
    return graph->node_of[state] - 1;
}

static bool add_arc(mb_arena *arena, state_graph *graph, size_t *capacity, arc added)
{
    if (graph->arc_count == *capacity)
        graph->arcs = mb_grow(arena, graph->arcs, capacity, sizeof added);
    if (graph->arcs)
        graph->arcs[graph->arc_count++] = added;
    return graph->arcs != NULL;
}

static bool add_arcs(mb_search *search, state_graph *graph)
{
    const mb_maze *maze = search->maze;
    size_t capacity = 0;
    for (uint32_t node = 0; node < graph->node_count; node++) {
        mb_edge edges[MB_MAX_SUCCESSORS];
        const bool ends_here = !maze->rules->reads_maps && mb_is_goal(maze, graph->states[node]);
        const size_t count =
            ends_here ? 0 : maze->rules->successors(maze, graph->states[node], edges);
        if (ends_here && !add_arc(search->arena, graph, &capacity, (arc){node, UINT32_MAX, 0}))
            return false;
        for (const mb_edge *edge = edges; edge < edges + count; edge++)
            if (!add_arc(search->arena, graph, &capacity,
                         (arc){node, node_for(graph, edge->state), edge->cost}))
                return false;
    }
    return true;
}

bool build_state_graph(mb_search *search, mb_arena *keep, state_graph *graph)
{
    const mb_maze *maze = search->maze;
    *graph =
        (state_graph){.states = mb_allocate(keep, mb_state_count(maze), sizeof(mb_state)),
                      .node_of = mb_allocate_zeroed(keep, mb_state_count(maze), sizeof(uint32_t))};
    if (!graph->states || !graph->node_of)
        return false;
    for (mb_point at = {0, 0}; maze->rules->reads_maps && at.y < maze->grid.height; at.y++)
        for (at.x = 0; at.x < maze->grid.width; at.x++)
            if (mb_tile_at(&maze->grid, at) != MB_WALL)
                node_for(graph, mb_cell_at(&maze->grid, at));
    if (maze->rules->reads_maps)
        return add_arcs(search, graph);

    node_for(graph, mb_start_state(maze));
    if (!add_arcs(search, graph))
        return false;
    for (size_t i = 0; i < graph->arc_count; i++)
        if (graph->arcs[i].to == UINT32_MAX)
            graph->arcs[i].to = graph->node_count;
    graph->states[graph->node_count++] = mb_first_state(maze, maze->goal);
    return true;
}

uint32_t start_node(const state_graph *graph, const mb_maze *maze)
{
    return graph->node_of[mb_start_state(maze)] - 1;
}

uint32_t goal_node(const state_graph *graph, const mb_maze *maze)
{
    return (maze->rules->reads_maps ? graph->node_of[maze->goal] : graph->node_count) - 1;
}

void report_nodes(mb_search *search, const state_graph *graph, mb_cost cost, const uint32_t *nodes,
                  size_t count)
{
    mb_report_cost(search, cost);
    mb_state *states =
        search->request.want_path ? mb_allocate(search->arena, count, sizeof *states) : NULL;
    for (size_t i = 0; states && i < count; i++)
        states[i] = graph->states[nodes[count - 1 - i]];
    if (states)
        mb_report_states(search, states, count);
}

size_t heap_bytes(void)
{
#if defined(__GLIBC__) && __GLIBC_MINOR__ >= 33
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
#else
    return 0;
#endif
}

bool charge_heap(mb_arena *arena, size_t bytes_before)
{
    const size_t bytes = heap_bytes();
    return bytes < bytes_before || mb_charge(arena, bytes - bytes_before);
}
