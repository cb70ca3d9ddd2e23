/* igraph's Dijkstra between two vertices. Its weights are doubles, which hold these sums exactly up
 * to 2^53. Version 0.10.2 has no A*. */
#include <igraph.h>

#include "state_graph.h"

typedef struct prepared_graph {
    state_graph states;
    igraph_t graph;
    igraph_vector_t weights;
} prepared_graph;

static void release(void *prepared)
{
    prepared_graph *own = prepared;
    igraph_destroy(&own->graph);
    igraph_vector_destroy(&own->weights);
}

/* On any failure igraph aborts, which the worker reports as a crash. */
static void *prepare(mb_search *search, mb_arena *keep)
{
    prepared_graph *own = mb_allocate(keep, 1, sizeof *own);
    if (!own || !build_state_graph(search, keep, &own->states))
        return NULL;
    igraph_set_warning_handler(igraph_warning_handler_ignore); /* it warns of "no path" */
    const size_t before = heap_bytes();
    const igraph_integer_t count = (igraph_integer_t)own->states.arc_count;
    igraph_vector_int_t ends;
    igraph_vector_int_init(&ends, 2 * count);
    igraph_vector_init(&own->weights, count);
    for (igraph_integer_t i = 0; i < count; i++) {
        VECTOR(ends)[2 * i] = own->states.arcs[i].from;
        VECTOR(ends)[2 * i + 1] = own->states.arcs[i].to;
        VECTOR(own->weights)[i] = (igraph_real_t)own->states.arcs[i].cost;
    }
    igraph_create(&own->graph, &ends, own->states.node_count, IGRAPH_DIRECTED);
    igraph_vector_int_destroy(&ends);
    if (charge_heap(keep, before))
        return own;
    release(own);
    return NULL;
}

static void solve(mb_search *search)
{
    const prepared_graph *own = search->prepared;
    const uint32_t start = start_node(&own->states, search->maze),
                   goal = goal_node(&own->states, search->maze);
    igraph_vector_int_t edges;
    igraph_vector_int_init(&edges, 0);
    igraph_get_shortest_path_dijkstra(&own->graph, NULL, &edges, start, goal, &own->weights,
                                      IGRAPH_OUT);
    const size_t count = (size_t)igraph_vector_int_size(&edges);
    uint32_t *nodes = mb_allocate(search->arena, count + 1, sizeof *nodes);
    if (nodes && (count > 0 || start == goal)) {
        mb_cost cost = 0;
        nodes[count] = start;
        for (size_t i = 0; i < count; i++) {
            cost += (mb_cost)VECTOR(own->weights)[VECTOR(edges)[i]];
            nodes[count - 1 - i] = (uint32_t)IGRAPH_TO(&own->graph, VECTOR(edges)[i]);
        }
        report_nodes(search, &own->states, cost, nodes, count + 1);
    }
    igraph_vector_int_destroy(&edges);
}

static const mb_solver dijkstra = {
    .interface = MB_SOLVER_INTERFACE,
    .name = "igraph-dijkstra",
    .summary = "igraph's Dijkstra",
    .rules = MB_UNDER_ALL_RULES,
    .prepare = prepare,
    .solve = solve,
    .release = release,
};

MB_PLUGIN(&dijkstra);
