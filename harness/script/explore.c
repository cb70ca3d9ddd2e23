/* States are listed in the order found, which is the kindest to the cache, until a while after the
 * first goal. If any are left then, Dijkstra's search lists those that could be on a best path. It
 * does all the work where there is a limit, or where `step` must be shown a final cost so far. Its
 * labels are not trusted: the referee proves its own, and refuses a graph that was cut too soon.
 *
 * Each move is a call into Lua. One call for a state, with the loop over its moves written in Lua,
 * takes a quarter more instructions in all. */
#include "harness/script/explore.h"

#include <stdlib.h>

#include "harness/support/signals.h"
#include "maze/base/heap.h"

enum { STATES_BETWEEN_ASKING = 4096 };

explorer *open_explorer(lua_State *lua, explorer **list)
{
    const int32_t variable_count = whole_field(lua, "variable_count", 0, MOST_VARIABLES,
                                               "the number of a start's values after x and y");
    explorer *self = must(malloc(sizeof *self));
    *self = (explorer){lua_gettop(lua), .found = begin_states((uint32_t)variable_count),
                       .older = *list};
    *list = self;
    self->move_count =
        (uint32_t)whole_field(lua, "move_count", 1, MOST_MOVES, "the number of moves");
    self->objective = flag_field(lua, "pays_dearest") ? MB_DEAREST : MB_SUM;
    self->sees_cost = flag_field(lua, "sees_cost");
    self->has_goals = flag_field(lua, "is_goal");
    self->has_estimate = flag_field(lua, "estimate");
    for (size_t i = 0; i < MOST_VALUES; i++) {
        self->least[i] = INT32_MIN;
        self->most[i] = INT32_MAX;
    }
    if (!flag_field(lua, "is_endless")) {
        self->least[0] = self->least[1] = 0;
        self->most[0] = whole_field(lua, "width", 1, INT32_MAX, "the width") - 1;
        self->most[1] = whole_field(lua, "height", 1, INT32_MAX, "the height") - 1;
    }
    return self;
}

void close_newest_explorer(explorer **list)
{
    explorer *self = *list;
    *list = self->older;
    free_states(&self->found);
    mb_arena_free(&self->scratch);
    free(self);
}

int push_function(lua_State *lua, int walk, const char *name)
{
    lua_getfield(lua, walk, name);
    return lua_gettop(lua);
}

static const char *name_of_value(lua_State *lua, int walk, size_t place)
{
    lua_getfield(lua, walk, "value_names");
    return lua_geti(lua, -1, (lua_Integer)place + 1) == LUA_TSTRING ? lua_tostring(lua, -1)
                                                                    : "each value of a state";
}

static inline bool read_whole(lua_State *lua, int index, int32_t least, int32_t most,
                              int32_t *value)
{
    int is_whole = 0;
    const lua_Integer read = lua_tointegerx(lua, index, &is_whole);
    *value = (int32_t)read;
    return is_whole && read >= least && read <= most && lua_type(lua, index) == LUA_TNUMBER;
}

/* From the stack, where x is at `first`. The function of this name gave them. */
static void read_values(lua_State *lua, const explorer *self, int first, int32_t *values,
                        const char *function)
{
    for (size_t i = 0; i < count_values(&self->found.graph); i++)
        if (!read_whole(lua, first + (int)i, self->least[i], self->most[i], &values[i])) {
            const char *name = name_of_value(lua, self->walk, i);
            whole_at(lua, first + (int)i, self->least[i], self->most[i],
                     push_function(lua, self->walk, function), name);
        }
}

/* The places of a walk's fields on the stack, from that of the first. */
enum { MAZE, MOVES, STEP, IS_GOAL, ESTIMATE, FIELD_COUNT };

int push_fields(lua_State *lua, const explorer *self)
{
    static const char *const names[FIELD_COUNT] = {"maze", "moves", "watched_step", "is_goal",
                                                   "estimate"};
    for (size_t i = 0; i < FIELD_COUNT; i++)
        lua_getfield(lua, self->walk, names[i]);
    return lua_gettop(lua) + 1 - FIELD_COUNT;
}

static inline int push_values(lua_State *lua, const explorer *self, mb_state state)
{
    const int32_t *values = mb_values_of(&self->found.graph, state);
    const int count = (int)count_values(&self->found.graph);
    for (int i = 0; i < count; i++)
        lua_pushinteger(lua, values[i]);
    return count;
}

static inline void call_on_state(lua_State *lua, const explorer *self, int fields, int function,
                                 mb_state state)
{
    lua_pushvalue(lua, fields + function);
    lua_pushvalue(lua, fields + MAZE);
    lua_call(lua, 1 + push_values(lua, self, state), 1);
}

void ask_about(lua_State *lua, explorer *self, int fields, mb_state state)
{
    if (state % STATES_BETWEEN_ASKING == 0 && stop_signal())
        exceed_limit(lua, "interrupted");
    note_progress();
    const int reply = fields + FIELD_COUNT;
    int32_t estimate = 0;
    if (self->has_estimate)
        call_on_state(lua, self, fields, ESTIMATE, state);
    self->estimate =
        !self->has_estimate || read_whole(lua, reply, 0, INT32_MAX, &estimate)
            ? (uint32_t)estimate
            : (uint32_t)whole_at(lua, reply, 0, UINT32_MAX, fields + ESTIMATE, "an estimate");
    if (self->has_goals)
        call_on_state(lua, self, fields, IS_GOAL, state);
    self->is_goal = self->has_goals && lua_toboolean(lua, -1);
    lua_settop(lua, reply - 1);
}

bool ask_for_step(lua_State *lua, const explorer *self, int fields, mb_state state, uint32_t move,
                  mb_cost delay, step_taken *step)
{
    const int cost = fields + FIELD_COUNT;
    lua_pushvalue(lua, fields + STEP);
    lua_pushvalue(lua, fields + MAZE);
    lua_rawgeti(lua, fields + MOVES, move + 1);
    const int count = push_values(lua, self, state);
    if (self->sees_cost)
        lua_pushinteger(lua, (lua_Integer)self->found.labels[state] + (lua_Integer)delay);
    lua_call(lua, 2 + count + self->sees_cost, 1 + count + 1);
    const bool is_allowed = lua_toboolean(lua, cost);
    if (is_allowed) {
        if (!read_whole(lua, cost, 0, MOST_COST, &step->cost))
            whole_at(lua, cost, 0, MOST_COST, push_function(lua, self->walk, "step"),
                     "the cost of a step");
        read_values(lua, self, cost + 1, step->values, "step");
        if (!lua_isnil(lua, -1))
            warn_of(lua, "step gives more values than a cost, x, y and those that 'state' names");
    }
    lua_settop(lua, cost - 1);
    return is_allowed;
}

/* A path is a list of moves, so the ways out of a link are numbered as if they were moves. */
static size_t starts_in_a_link(const explorer *self)
{
    return MB_MIN(MB_MAX(self->move_count, 2), MB_MAX_SUCCESSORS) - 1;
}

/* Of the list on top of the stack, counted from 0. Returns its cost. */
static uint32_t read_start(lua_State *lua, const explorer *self, size_t index, int32_t *values)
{
    const int list = lua_gettop(lua);
    lua_geti(lua, list, (lua_Integer)index + 1);
    for (size_t i = 1; i <= count_values(&self->found.graph); i++)
        lua_geti(lua, list + 1, (lua_Integer)i);
    read_values(lua, self, list + 2, values, "starts");
    const int starts = push_function(lua, self->walk, "starts");
    const lua_Integer cost = lua_getfield(lua, list + 1, "cost") == LUA_TNIL
                                 ? 0
                                 : whole_at(lua, -1, 0, MOST_COST, starts, "the cost of a start");
    lua_settop(lua, list);
    return (uint32_t)cost;
}

static void add_starts(lua_State *lua, explorer *self, mb_cost limit)
{
    state_list *found = &self->found;
    lua_getfield(lua, self->walk, "listed_starts");
    size_t count = (size_t)luaL_len(lua, -1);
    if (count > MOST_STATES / 2)
        exceed_limit(lua, "too many starts: the limit is %d", MOST_STATES / 2);
    int32_t first[MOST_VALUES] = {0}, values[MOST_VALUES];
    const uint32_t first_cost = count > 0 ? read_start(lua, self, 0, first) : 0;
    if (count == 1 && first_cost == 0 && limit == MB_INFINITE) {
        state_of(found, key_of(found, first));
        return;
    }
    const size_t most = starts_in_a_link(self);
    const mb_state root = add_link(found, first);
    mb_arc *arcs = NEW(&self->scratch, mb_arc, count + 1);
    for (size_t i = 0; i < count; i++) {
        const uint32_t cost = read_start(lua, self, i, values);
        arcs[i] = arc_to(state_of(found, key_of(found, values)), (uint32_t)(i % most), cost);
    }
    if (limit != MB_INFINITE) {
        const mb_state stop = add_link(found, first);
        found->graph.nodes[stop].is_goal = true;
        arcs[count] = arc_to(stop, (uint32_t)(count % most), (uint32_t)limit);
        count++;
    }
    give_arcs(found, root, arcs, count, most, (uint32_t)most);
}

static void describe_state(lua_State *lua, explorer *self, int fields, mb_state state)
{
    ask_about(lua, self, fields, state);
    self->first_goal = self->is_goal && !self->first_goal ? state : self->first_goal;
    self->found.graph.nodes[state].is_goal = self->is_goal;
    self->found.graph.nodes[state].estimate = self->estimate;
}

static void list_state(lua_State *lua, explorer *self, int fields, mb_state state)
{
    if (self->found.graph.node_count > MOST_STATES)
        exceed_limit(lua,
                     "too many states: the limit is %d. If a variable grows without end, bound it "
                     "or take its remainder",
                     MOST_STATES);
    describe_state(lua, self, fields, state);
    step_taken steps[MOST_MOVES];
    state_key keys[MOST_MOVES];
    mb_arc arcs[MOST_MOVES];
    size_t count = 0;
    for (uint32_t move = 0; move < self->move_count && !self->is_goal; move++)
        if (ask_for_step(lua, self, fields, state, move, 0, &steps[count])) {
            keys[count] = key_of(&self->found, steps[count].values);
            arcs[count] = arc_to(0, move, (uint32_t)steps[count].cost);
            count++;
        }
    for (size_t i = 0; i < count; i++)
        arcs[i].state = state_of(&self->found, keys[i]) & MB_STATE_MASK;
    const bool needs_links = self->move_count > MB_MAX_SUCCESSORS;
    give_arcs(&self->found, state, arcs, count, MB_MAX_SUCCESSORS - needs_links, self->move_count);
}

static void relax_arcs(explorer *self, mb_heap *frontier, mb_state from)
{
    const mb_graph *graph = &self->found.graph;
    mb_cost *labels = self->found.labels;
    for (const mb_arc *arc = mb_first_arc(graph, from); arc < mb_end_of_arcs(graph, from); arc++) {
        const mb_cost total = mb_after_move(self->objective, labels[from], arc->cost);
        if (total < labels[arc->state]) {
            labels[arc->state] = total;
            mb_heap_push(frontier, total, arc->state);
        }
    }
}

/* A search that strays there must still know its estimates and its goals. */
static void describe_rim(lua_State *lua, explorer *self, int fields)
{
    mb_graph *graph = &self->found.graph;
    for (mb_state state = MB_FIRST_STATE; state < graph->node_count; state++)
        if (graph->nodes[state].is_unlisted)
            describe_state(lua, self, fields, state);
}

/* Tells whether that was all of them. */
static bool list_in_order(lua_State *lua, explorer *self, int fields, size_t enough)
{
    enum { MOST_IN_ORDER = 2000000 }; /* since a best path may need far fewer */
    const mb_graph *graph = &self->found.graph;
    size_t end = MOST_IN_ORDER;
    mb_state state = MB_FIRST_STATE;
    for (; state < MB_MIN(graph->node_count, end); state++) {
        if (graph->nodes[state].is_unlisted)
            list_state(lua, self, fields, state);
        if (self->first_goal == state)
            end = MB_MAX(state + state / 8, enough);
    }
    return state == graph->node_count;
}

static void list_by_cost(lua_State *lua, explorer *self, int fields, size_t enough)
{
    state_list *found = &self->found;
    mb_heap frontier = {.arena = &self->scratch};
    begin_labels(found);
    mb_heap_push(&frontier, found->labels[MB_FIRST_STATE] = 0, MB_FIRST_STATE);
    mb_cost best = MB_INFINITE;
    while (frontier.size > 0 &&
           (frontier.entries->priority <= best || found->graph.node_count < enough)) {
        const mb_heap_entry next = mb_heap_pop(&frontier);
        if (next.priority > found->labels[next.item])
            continue;
        if (found->graph.nodes[next.item].is_unlisted)
            list_state(lua, self, fields, next.item);
        if (found->graph.nodes[next.item].is_goal)
            best = MB_MIN(best, next.priority);
        relax_arcs(self, &frontier, next.item);
    }
    must_succeed(!self->scratch.exhausted);
    found->graph.horizon = frontier.size > 0 ? frontier.entries->priority : MB_INFINITE;
    found->graph.arrivals = self->sees_cost ? found->labels : NULL;
}

void explore(lua_State *lua, explorer *self, mb_cost limit, size_t enough)
{
    const int top = lua_gettop(lua);
    add_starts(lua, self, limit);
    const int fields = push_fields(lua, self);
    if (self->sees_cost || limit != MB_INFINITE || !list_in_order(lua, self, fields, enough)) {
        list_by_cost(lua, self, fields, enough);
        describe_rim(lua, self, fields);
    }
    lua_settop(lua, top);
}
