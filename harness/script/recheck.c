/* A graph is the puzzle only if the script keeps its word. These test that, and prove nothing. */
#include "harness/script/explore.h"

static bool is_listed(const mb_graph *graph, mb_state state)
{
    return !graph->nodes[state].is_link && !graph->nodes[state].is_unlisted;
}

/* "the move east from 1,2", on the stack. */
static const char *move_from(lua_State *lua, const explorer *self, mb_state state, uint32_t move)
{
    const int32_t *at = mb_values_of(&self->found.graph, state);
    lua_getfield(lua, self->walk, "move_names");
    lua_geti(lua, -1, move + 1);
    return lua_pushfstring(lua, "the move %s from %d,%d", lua_tostring(lua, -1), at[0], at[1]);
}

static _Noreturn void blame_wavering(lua_State *lua, explorer *self, const char *function,
                                     const char *question)
{
    self->has_wavered = true;
    blame(lua, push_function(lua, self->walk, function),
          "%s gave two different answers for %s, so it depends on more than its arguments. What "
          "the walker must remember belongs in 'state'",
          function, question);
}

static bool is_step_as_listed(lua_State *lua, const explorer *self, int fields, mb_state state,
                              uint32_t move)
{
    const mb_graph *graph = &self->found.graph;
    const mb_arc *arc = arc_of_move(graph, state, move);
    step_taken step;
    if (!ask_for_step(lua, self, fields, state, move, 0, &step))
        return !arc;
    return arc && (uint32_t)step.cost == arc->cost && has_values(graph, arc->state, step.values);
}

void ask_again(lua_State *lua, explorer *self, mb_state end)
{
    const mb_graph *graph = &self->found.graph;
    const bool was_muted = box_of(lua)->is_muted;
    box_of(lua)->is_muted = true;
    const int fields = push_fields(lua, self);
    for (mb_state state = MB_MIN(end, graph->node_count) - 1; state >= MB_FIRST_STATE; state--) {
        if (!is_listed(graph, state))
            continue;
        const mb_node *node = &graph->nodes[state];
        const int32_t *at = mb_values_of(graph, state);
        ask_about(lua, self, fields, state);
        if (self->estimate != node->estimate || self->is_goal != node->is_goal)
            blame_wavering(lua, self, self->estimate != node->estimate ? "estimate" : "is_goal",
                           lua_pushfstring(lua, "%d,%d", at[0], at[1]));
        for (uint32_t move = node->is_goal ? 0 : self->move_count; move-- > 0;)
            if (!is_step_as_listed(lua, self, fields, state, move))
                blame_wavering(lua, self, "step", move_from(lua, self, state, move));
    }
    lua_settop(lua, fields - 1);
    box_of(lua)->is_muted = was_muted;
}

/* A link takes the estimate of the state that it hangs from, which comes before it. */
static void check_estimates(lua_State *lua, explorer *self, mb_state state)
{
    const mb_graph *graph = &self->found.graph;
    const uint32_t estimate = graph->nodes[state].estimate;
    const int32_t *at = mb_values_of(graph, state);
    if (graph->nodes[state].is_goal && estimate > 0)
        blame(lua, push_function(lua, self->walk, "estimate"),
              "the estimate must be 0 at a goal, but at %d,%d it is %u", at[0], at[1], estimate);
    for (const mb_arc *arc = mb_first_arc(graph, state); arc < mb_end_of_arcs(graph, state);
         arc++) {
        mb_node *next = &graph->nodes[arc->state];
        next->estimate = next->is_link ? estimate : next->estimate;
        if (estimate > (uint64_t)arc->cost + next->estimate)
            blame(lua, push_function(lua, self->walk, "estimate"),
                  "the estimate falls from %u to %u on %s, which costs only %u", estimate,
                  next->estimate, move_from(lua, self, state, arc->move), arc->cost);
    }
}

typedef struct arrival {
    mb_state state;
    mb_cost cost;
} arrival;

/* Follows walks that are not the best. Their moves must lead to the same states, and get there no
 * sooner. Each cost that is tried can really occur, so a script may rely on such as its parity. */
static void check_delays(lua_State *lua, explorer *self)
{
    enum { MOST_STATES_TRIED = 4096, TRIES_OF_A_STATE = 4, SPARE_TRIES = 1024 };
    const mb_graph *graph = &self->found.graph;
    const mb_cost *labels = self->found.labels;
    const size_t count = MB_MIN(graph->node_count, MOST_STATES_TRIED);
    mb_cost *latest = duplicate(&self->scratch, labels, count * sizeof *latest);
    LIST(arrival) queue = {0};
    for (mb_state state = MB_FIRST_STATE; state < count; state++)
        if (is_listed(graph, state))
            PUSH(&self->scratch, queue, (arrival){state, labels[state]});
    const int fields = push_fields(lua, self);
    for (size_t head = 0; head < MB_MIN(queue.count, TRIES_OF_A_STATE * count + SPARE_TRIES);
         head++) {
        const arrival late = queue.items[head];
        const mb_cost soonest = labels[late.state];
        ask_about(lua, self, fields, late.state);
        for (uint32_t move = 0; move < self->move_count && !self->is_goal; move++) {
            step_taken step;
            if (!ask_for_step(lua, self, fields, late.state, move, late.cost - soonest, &step))
                continue;
            const mb_arc *early = arc_of_move(graph, late.state, move);
            const mb_cost total = mb_after_move(self->objective, late.cost, (mb_cost)step.cost);
            if (!early || !has_values(graph, early->state, step.values) ||
                total < mb_after_move(self->objective, soonest, early->cost))
                blame(lua, push_function(lua, self->walk, "step"),
                      "arriving later helps: %s does better at a cost so far of %llu than of %llu. "
                      "Let the walker wait and pay for that, or keep the time in 'state'",
                      move_from(lua, self, late.state, move), (unsigned long long)late.cost,
                      (unsigned long long)soonest);
            const mb_state next = early->state;
            if (next < count && is_listed(graph, next) && total > latest[next])
                PUSH(&self->scratch, queue, (arrival){next, latest[next] = total});
        }
    }
    lua_settop(lua, fields - 1);
}

void check_assumptions(lua_State *lua, explorer *self)
{
    if (self->has_estimate)
        for (mb_state state = MB_FIRST_STATE; state < self->found.graph.node_count; state++)
            check_estimates(lua, self, state);
    if (self->sees_cost)
        check_delays(lua, self);
}
