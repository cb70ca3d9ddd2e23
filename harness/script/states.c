#include "harness/script/states.h"

#include <stdlib.h>

#include "harness/script/sandbox.h"

enum { FIRST_ROOM = 256, LARGE_ROOM = 1 << 20, COLUMNS_TOGETHER = 16 };

typedef struct slot {
    uint32_t state : 24; /* or 0 */
    uint32_t tag : 8;    /* from its hash, which spares most comparisons */
} slot;

static size_t bytes_of_values(const mb_graph *graph)
{
    return count_values(graph) * sizeof(int32_t);
}

state_key key_of(const state_list *self, const int32_t *values)
{
    uint64_t hash = (uint32_t)values[0] / COLUMNS_TOGETHER;
    for (size_t i = 1; i < count_values(&self->graph); i++)
        hash = hash * UINT64_C(0x9e3779b97f4a7c15) + (uint32_t)values[i];
    hash = mb_random_next(&(mb_random){hash}) + (uint32_t)values[0] % COLUMNS_TOGETHER;
    __builtin_prefetch(&self->table[hash & (2 * self->node_room - 1)]);
    return (state_key){values, hash};
}

/* The slot that holds the state, or else the empty one where it belongs. States that differ only
 * by a few columns share a line of the cache, and probing keeps them together. */
static slot *slot_for(const state_list *self, state_key key)
{
    const uint8_t tag = (uint8_t)(key.hash >> 56);
    for (size_t at = key.hash;; at += COLUMNS_TOGETHER + 1) {
        slot *held = &self->table[at & (2 * self->node_room - 1)];
        if (held->state == 0)
            held->tag = tag;
        if (held->state == 0 ||
            (held->tag == tag && has_values(&self->graph, held->state, key.values)))
            return held;
    }
}

static void make_room_for_nodes(state_list *self)
{
    mb_graph *graph = &self->graph;
    const size_t room = self->node_room =
        MB_MAX((self->node_room < LARGE_ROOM ? 4 : 2) * self->node_room, FIRST_ROOM);
    graph->nodes = must(realloc(graph->nodes, room * sizeof *graph->nodes));
    graph->values = must(realloc(graph->values, room * bytes_of_values(graph)));
    if (self->labels)
        self->labels = must(realloc(self->labels, room * sizeof *self->labels));
    free(self->table);
    self->table = must(calloc(2 * room, sizeof *self->table));
    for (mb_state state = MB_FIRST_STATE; state < graph->node_count; state++)
        if (!graph->nodes[state].is_link)
            slot_for(self, key_of(self, mb_values_of(graph, state)))->state = state & MB_STATE_MASK;
}

static mb_state add_node(state_list *self, mb_node node, const int32_t *values)
{
    mb_graph *graph = &self->graph;
    const mb_state state = graph->node_count++;
    graph->nodes[state] = node;
    if (self->labels)
        self->labels[state] = MB_INFINITE;
    memcpy(mb_values_of(graph, state), values, bytes_of_values(graph));
    if (graph->node_count == self->node_room)
        make_room_for_nodes(self);
    return state;
}

mb_state add_link(state_list *self, const int32_t *values)
{
    return add_node(self, (mb_node){.is_link = true}, values);
}

mb_state state_of(state_list *self, state_key key)
{
    slot *held = slot_for(self, key);
    if (held->state)
        return held->state;
    held->state = self->graph.node_count & MB_STATE_MASK;
    return add_node(self, (mb_node){.is_unlisted = true}, key.values);
}

static void add_arc(state_list *self, mb_arc arc)
{
    mb_graph *graph = &self->graph;
    if (graph->arc_count == self->arc_room) {
        self->arc_room *= 2;
        graph->arcs = must(realloc(graph->arcs, self->arc_room * sizeof arc));
    }
    graph->arcs[graph->arc_count++] = arc;
}

void give_arcs(state_list *self, mb_state from, const mb_arc *arcs, size_t count, size_t most,
               uint32_t onward)
{
    mb_graph *graph = &self->graph;
    for (;; arcs += most, count -= most) {
        mb_node *node = &graph->nodes[from];
        node->is_unlisted = false;
        node->first_arc = graph->arc_count;
        node->arc_count = (uint8_t)MB_MIN(count, most + 1);
        for (size_t i = 0; i < MB_MIN(count, most); i++)
            add_arc(self, arcs[i]);
        if (count <= most)
            return;
        int32_t values[MOST_VALUES];
        from = add_link(self, memcpy(values, mb_values_of(graph, from), bytes_of_values(graph)));
        add_arc(self, arc_to(from, onward, 0));
    }
}

const mb_arc *arc_of_move(const mb_graph *graph, mb_state from, uint32_t move)
{
    const mb_arc *arc = mb_first_arc(graph, from);
    while (arc < mb_end_of_arcs(graph, from) && arc->move != move)
        if (graph->nodes[arc->state].is_link)
            arc = mb_first_arc(graph, from = arc->state);
        else
            arc++;
    return arc < mb_end_of_arcs(graph, from) ? arc : NULL;
}

state_list begin_states(uint32_t variable_count)
{
    state_list self = {{.variable_count = variable_count, .horizon = MB_INFINITE},
                       .arc_room = FIRST_ROOM};
    self.graph.arcs = must(malloc(self.arc_room * sizeof(mb_arc)));
    make_room_for_nodes(&self);
    add_link(&self, (const int32_t[MOST_VALUES]){0}); /* state 0, which is unused */
    return self;
}

void begin_labels(state_list *self)
{
    self->labels = must(malloc(self->node_room * sizeof *self->labels));
    for (mb_state state = 0; state < self->graph.node_count; state++)
        self->labels[state] = MB_INFINITE;
}

void free_states(state_list *self)
{
    free(self->graph.nodes);
    free(self->graph.arcs);
    free(self->graph.values);
    free(self->labels);
    free(self->table);
}
