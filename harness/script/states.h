/* A graph that grows as its states are found. */
#ifndef SCRIPT_STATES_H
#define SCRIPT_STATES_H

#include "maze/graph.h"

enum { MOST_STATES = 10000000 };

/* Its arrays are from malloc, since they grow large. They move whenever a state is added. */
typedef struct state_list {
    mb_graph graph;  /* whose nodes have no cells yet */
    mb_cost *labels; /* NULL until they are begun; then MB_INFINITE for each new state */
    size_t node_room, arc_room;
    struct slot *table; /* of all but the links, by open addressing */
} state_list;

state_list begin_states(uint32_t variable_count);
void begin_labels(state_list *self);
void free_states(state_list *self);

typedef struct state_key {
    const int32_t *values; /* x, y and the variables */
    uint64_t hash;
} state_key;

/* It starts to fetch the memory that state_of() will want, so the sooner the better. */
state_key key_of(const state_list *self, const int32_t *values);

/* The values must not lie in the list. A new state is unlisted. */
mb_state state_of(state_list *self, state_key key);
mb_state add_link(state_list *self, const int32_t *values);

/* Lists the state. Whenever more than `most` arcs are left, the move `onward` leads to a link that
 * takes the rest. */
void give_arcs(state_list *self, mb_state from, const mb_arc *arcs, size_t count, size_t most,
               uint32_t onward);

/* The arc of a move from a listed state, or from one of its links; or NULL. */
const mb_arc *arc_of_move(const mb_graph *graph, mb_state from, uint32_t move);

/* Of each state: x, y and the variables. */
static inline size_t count_values(const mb_graph *graph)
{
    return MB_COORDINATES + graph->variable_count;
}

static inline bool has_values(const mb_graph *graph, mb_state state, const int32_t *values)
{
    const int32_t *own = mb_values_of(graph, state);
    bool is_same = true;
    for (size_t i = 0; i < count_values(graph); i++)
        is_same &= own[i] == values[i];
    return is_same;
}

static inline mb_arc arc_to(mb_state state, uint32_t move, uint32_t cost)
{
    return (mb_arc){state & MB_STATE_MASK, move & UINT8_MAX, cost};
}

#endif
