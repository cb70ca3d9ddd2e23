/* A maze's state graph with its nodes numbered from 0, as graph libraries want it. Every adapter
 * builds its library's graph from this, as its preparation. */
#ifndef STATE_GRAPH_H
#define STATE_GRAPH_H

#include <mazebench.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct arc {
    uint32_t from, to;
    mb_cost cost;
} arc;

/* On a map the nodes are all its tiles, for any query. Under the other rules they are the states
 * that the start leads to, and one last node that every goal state leads to at no cost. */
typedef struct state_graph {
    uint32_t node_count;
    mb_state *states;  /* of each node */
    uint32_t *node_of; /* each state's node, plus 1; 0 for none */
    arc *arcs;         /* in the order of their tails; they last only while preparing */
    size_t arc_count;
} state_graph;

/* False without memory. */
bool build_state_graph(mb_search *search, mb_arena *keep, state_graph *graph);

uint32_t start_node(const state_graph *graph, const mb_maze *maze);
uint32_t goal_node(const state_graph *graph, const mb_maze *maze);

/* Reports the cost, and the path through these nodes, which run from the goal back to the start. */
void report_nodes(mb_search *search, const state_graph *graph, mb_cost cost, const uint32_t *nodes,
                  size_t count);

/* The bytes that malloc() has handed out, where the C library can tell; else 0. */
size_t heap_bytes(void);

/* Counts what the heap has grown by as the solver's own. False if that passes the budget. */
bool charge_heap(mb_arena *arena, size_t bytes_before);

#ifdef __cplusplus
}

/* LEMON does not compile as C++20, and C++17 has no designated initialisers. */
constexpr mb_solver graph_solver(const char *name, const char *summary,
                                 void *(*prepare)(mb_search *, mb_arena *),
                                 void (*solve)(mb_search *), void (*release)(void *)) noexcept
{
    mb_solver solver = {MB_SOLVER_INTERFACE, name, summary, MB_UNDER_ALL_RULES};
    solver.prepare = prepare;
    solver.solve = solve;
    solver.release = release;
    return solver;
}
#endif

#endif
