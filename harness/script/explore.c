/* Lists a script's state graph, breadth first: each state is numbered when it is first reached, and
 * `step` is called for each of its moves.
 *
 * The graph is the puzzle only if the script's answers depend on nothing but their arguments. A
 * script that has stored nothing meanwhile is taken at its word, after a few questions again. One
 * that has may only be caching, so it gets all its questions again, last first: as it is now, and
 * once more as it was before the first. */
#include <stdlib.h>

#include "harness/script/sandbox.h"
#include "harness/support/console.h"
#include "harness/support/signals.h"
#include "maze/graph.h"

enum {
    MOST_STATES = 10000000,
    MOST_COST = 1000000000,
    NOT_ALLOWED = -1,
    CELLS_TOGETHER = 16,
    NODES_BETWEEN_ASKING = 4096,
    FEW_STATES = 2
};

/* The places of things on Lua's stack. The moves follow. */
enum { DESCRIPTION = 1, MAZE, STARTS, STEP, IS_GOAL, ESTIMATE, MOVES };

typedef struct slot {
    uint32_t state : 24; /* or 0 */
    uint32_t tag : 8;    /* from its hash, which spares most comparisons */
} slot;

_Static_assert(MOST_STATES < 1 << 24, "a state must fit in a slot");

typedef struct explorer {
    const mb_ruleset *rules;
    const mb_board *board;
    const mb_grid *grid;
    size_t mistake;
    bool stops_at_goal;

    mb_graph graph; /* whose arrays are from malloc, since they grow large */
    size_t node_room, arc_room;
    slot *table; /* of the real states, by open addressing */
    size_t table_size;
    int move_count;
    mb_state first_goal; /* or 0 */
    bool has_stored;     /* the script changed something while its states were listed */
    bool has_wavered;    /* it gave two answers to one question */
} explorer;

typedef struct walker {
    mb_cell cell;
    int32_t variables[MOST_VARIABLES];
} walker;

static uint64_t hash_of(mb_cell cell, const int32_t *variables, size_t count)
{
    uint64_t hash = cell / CELLS_TOGETHER;
    for (size_t i = 0; i < count; i++)
        hash = hash * UINT64_C(0x9e3779b97f4a7c15) + (uint32_t)variables[i];
    return mb_random_next(&(mb_random){hash});
}

static bool is_state(const mb_graph *graph, mb_state state, mb_cell cell, const int32_t *variables)
{
    bool is_same = graph->nodes[state].cell == cell;
    for (size_t i = 0; i < graph->variable_count; i++)
        is_same &= mb_variables_of(graph, state)[i] == variables[i];
    return is_same;
}

/* The slot that holds the state, or else the empty one where it belongs. States that differ only
 * by a few cells along a row share a line of the cache, and probing keeps them together. */
static slot *slot_for(const explorer *self, mb_cell cell, const int32_t *variables)
{
    const uint64_t hash = hash_of(cell, variables, self->graph.variable_count);
    const uint8_t tag = (uint8_t)(hash >> 56);
    for (size_t at = hash + cell % CELLS_TOGETHER;; at += CELLS_TOGETHER + 1) {
        slot *held = &self->table[at & (self->table_size - 1)];
        if (held->state == 0)
            held->tag = tag;
        if (held->state == 0 ||
            (held->tag == tag && is_state(&self->graph, held->state, cell, variables)))
            return held;
    }
}

static void make_room_for_nodes(explorer *self)
{
    mb_graph *graph = &self->graph;
    self->node_room = MB_MAX(2 * self->node_room, 256);
    graph->nodes = must(realloc(graph->nodes, (self->node_room + 1) * sizeof *graph->nodes));
    graph->variables = must(
        realloc(graph->variables, (self->node_room * graph->variable_count + 1) * sizeof(int32_t)));
    free(self->table);
    self->table_size = 2 * self->node_room;
    self->table = must(calloc(self->table_size, sizeof *self->table));
    for (mb_state state = graph->first_real; state < graph->node_count; state++)
        slot_for(self, graph->nodes[state].cell, mb_variables_of(graph, state))->state =
            state & 0xffffff;
}

static mb_state add_node(lua_State *lua, explorer *self, const walker *at)
{
    mb_graph *graph = &self->graph;
    if (graph->node_count == MOST_STATES)
        exceed_limit(lua,
                     "too many states: the limit is %d. If a variable grows without end, bound it "
                     "or take its remainder",
                     MOST_STATES);
    graph->nodes[graph->node_count] = (mb_node){at->cell};
    memcpy(graph->variables + (size_t)graph->node_count * graph->variable_count, at->variables,
           graph->variable_count * sizeof(int32_t));
    if (++graph->node_count == self->node_room)
        make_room_for_nodes(self);
    return graph->node_count - 1;
}

static mb_state state_of(lua_State *lua, explorer *self, const walker *at)
{
    slot *held = slot_for(self, at->cell, at->variables);
    if (held->state)
        return held->state;
    held->state = self->graph.node_count & 0xffffff;
    return add_node(lua, self, at);
}

static void make_room_for_arcs(explorer *self)
{
    self->arc_room = MB_MAX(2 * self->arc_room, 256);
    self->graph.arcs = must(realloc(self->graph.arcs, self->arc_room * sizeof(mb_arc)));
}

static void add_arc(explorer *self, mb_state to, int move, lua_Integer cost)
{
    mb_graph *graph = &self->graph;
    if (graph->arc_count == self->arc_room)
        make_room_for_arcs(self);
    graph->arcs[graph->arc_count++] = (mb_arc){to & 0x1fffffff, (uint32_t)move & 7, (uint32_t)cost};
}

/* From the top of the stack, where x is at `first`. */
static walker read_walker(lua_State *lua, const explorer *self, int first, int function)
{
    const mb_point at = {(int32_t)whole_at(lua, first, 0, self->grid->width - 1, function,
                                           "to be on the grid, the x of a state"),
                         (int32_t)whole_at(lua, first + 1, 0, self->grid->height - 1, function,
                                           "to be on the grid, the y of a state")};
    walker read = {mb_cell_at(self->grid, at)};
    for (uint32_t i = 0; i < self->graph.variable_count; i++)
        read.variables[i] = (int32_t)whole_at(lua, first + 2 + (int)i, INT32_MIN, INT32_MAX,
                                              function, self->rules->variables[i].name);
    return read;
}

static _Noreturn void blame_starts(lua_State *lua)
{
    blame(lua, STARTS, "starts must give a list of states, such as { { x, y } }");
}

/* Whether the table on top of the stack has more than this many keys. */
static bool has_more_keys(lua_State *lua, size_t count)
{
    size_t seen = 0;
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1))
        seen++;
    return seen > count;
}

/* Of the list on top of the stack, counted from 0. */
static walker read_start(lua_State *lua, const explorer *self, size_t index, lua_Integer *cost)
{
    const int list = lua_gettop(lua);
    if (lua_geti(lua, list, (lua_Integer)index + 1) != LUA_TTABLE)
        blame_starts(lua);
    if (has_more_keys(lua, lua_rawlen(lua, -1))) {
        lua_getfield(lua, DESCRIPTION, "check_start");
        lua_pushvalue(lua, -2);
        lua_call(lua, 1, 0);
    }
    if (lua_rawlen(lua, -1) > 2 + self->graph.variable_count)
        warn_of(lua, "a start has more values than x, y and those that 'state' names");
    for (uint32_t i = 1; i <= 2 + self->graph.variable_count; i++)
        lua_geti(lua, list + 1, i);
    const walker start = read_walker(lua, self, list + 2, STARTS);
    *cost = lua_getfield(lua, list + 1, "cost") == LUA_TNIL
                ? 0
                : whole_at(lua, -1, 0, MOST_COST, STARTS, "the cost of a start");
    lua_settop(lua, list);
    return start;
}

/* From the list on top of the stack, which this takes off.
 * The tree of starts is a chain. Each link leads to some starts, and by its last move to the next.
 * With no start at all, there is one link that leads nowhere. */
static void add_starts(lua_State *lua, explorer *self)
{
    mb_graph *graph = &self->graph;
    const size_t count = lua_istable(lua, -1) ? lua_rawlen(lua, -1) : SIZE_MAX;
    if (count > MOST_STATES || (count == 0 && has_more_keys(lua, 0)))
        blame_starts(lua);
    lua_Integer cost = 0;
    const walker first = count > 0 ? read_start(lua, self, 0, &cost)
                                   : (walker){mb_cell_at(self->grid, (mb_point){0, 0})};
    const size_t per_link = self->rules->core.directions - 1;
    const size_t links = count == 1 && cost == 0 ? 0 : (MB_MAX(count, 1) - 1) / per_link + 1;
    graph->first_real = MB_FIRST_STATE + (mb_state)links;
    make_room_for_nodes(self);
    make_room_for_arcs(self);
    while (graph->node_count < graph->first_real)
        add_node(lua, self, &first);
    if (count > 0)
        state_of(lua, self, &first);
    for (size_t i = 0; i < count && links > 0; i++) {
        const mb_state link = (mb_state)(MB_FIRST_STATE + i / per_link);
        if (i % per_link == 0 && i > 0)
            add_arc(self, link, (int)per_link, 0);
        if (i % per_link == 0)
            graph->nodes[link].first_arc = graph->arc_count;
        const walker start = read_start(lua, self, i, &cost);
        add_arc(self, state_of(lua, self, &start), (int)(i % per_link), cost);
    }
    lua_pop(lua, 1);
}

/* Calls a function on the maze, perhaps a move, and the state. */
static void call_on(lua_State *lua, const explorer *self, int function, int move, mb_state state,
                    mb_point at, int results)
{
    const int32_t *variables = mb_variables_of(&self->graph, state);
    const int count = (int)self->graph.variable_count;
    lua_pushvalue(lua, function);
    lua_pushvalue(lua, MAZE);
    if (move)
        lua_pushvalue(lua, move);
    lua_pushinteger(lua, at.x);
    lua_pushinteger(lua, at.y);
    for (int i = 0; i < count; i++)
        lua_pushinteger(lua, variables[i]);
    lua_call(lua, 3 + (move != 0) + count, results);
}

static uint32_t ask_estimate(lua_State *lua, const explorer *self, mb_state state, mb_point at)
{
    if (!lua_isfunction(lua, ESTIMATE))
        return 0;
    call_on(lua, self, ESTIMATE, 0, state, at, 1);
    const lua_Integer estimate = whole_at(lua, -1, 0, UINT32_MAX, ESTIMATE, "an estimate");
    lua_pop(lua, 1);
    return (uint32_t)estimate;
}

static bool ask_is_goal(lua_State *lua, const explorer *self, mb_state state, mb_point at)
{
    call_on(lua, self, IS_GOAL, 0, state, at, 1);
    const bool is_goal = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return is_goal;
}

/* The cost, and then `next` is set; or NOT_ALLOWED. */
static inline lua_Integer ask_step(lua_State *lua, const explorer *self, mb_state state,
                                   mb_point at, int move, walker *next)
{
    const int top = MOVES + self->move_count;
    const int due = 3 + (int)self->graph.variable_count;
    lua_Integer cost = NOT_ALLOWED;
    call_on(lua, self, STEP, MOVES + 1 + move, state, at, due + 1);
    if (lua_toboolean(lua, top + 1)) {
        cost = whole_at(lua, top + 1, 0, MOST_COST, STEP, "the cost of a step");
        *next = read_walker(lua, self, top + 2, STEP);
        if (!lua_isnil(lua, -1))
            warn_of(lua, "step gives more values than a cost, x, y and those that 'state' names");
    }
    lua_settop(lua, top);
    return cost;
}

static mb_point begin_state(lua_State *lua, const explorer *self, mb_state state)
{
    if (state % NODES_BETWEEN_ASKING == 0 && stop_signal())
        exceed_limit(lua, "interrupted");
    note_progress();
    return mb_point_of(self->grid, self->graph.nodes[state].cell);
}

static void expand(lua_State *lua, explorer *self, mb_state state)
{
    mb_graph *graph = &self->graph;
    const mb_point at = begin_state(lua, self, state);
    graph->nodes[state].first_arc = graph->arc_count;
    graph->nodes[state].estimate = ask_estimate(lua, self, state, at);
    const bool is_goal = graph->nodes[state].is_goal = ask_is_goal(lua, self, state, at);
    self->first_goal = is_goal && !self->first_goal ? state : self->first_goal;
    for (int move = 0; move < self->move_count && !is_goal; move++) {
        walker next;
        const lua_Integer cost = ask_step(lua, self, state, at, move, &next);
        if (cost != NOT_ALLOWED)
            add_arc(self, state_of(lua, self, &next), move, cost);
    }
}

static bool is_step_as_listed(lua_State *lua, const explorer *self, mb_state state, mb_point at,
                              int move)
{
    const mb_graph *graph = &self->graph;
    walker next;
    const lua_Integer cost = ask_step(lua, self, state, at, move, &next);
    for (uint32_t i = graph->nodes[state].first_arc; i < graph->nodes[state + 1].first_arc; i++)
        if (graph->arcs[i].move == move)
            return cost != NOT_ALLOWED && cost == graph->arcs[i].cost &&
                   is_state(graph, graph->arcs[i].state, next.cell, next.variables);
    return cost == NOT_ALLOWED;
}

static _Noreturn void blame_wavering(lua_State *lua, explorer *self, int function, const char *name,
                                     const char *move, mb_point at)
{
    self->has_wavered = true;
    blame(lua, function,
          "%s gave two different answers for %s%s%s%d,%d, so it depends on more than its "
          "arguments. What the walker must remember belongs in 'state'",
          name, move ? "the move " : "", move ? move : "", move ? " from " : "", at.x, at.y);
}

/* Of the real states below `end`. */
static void ask_again(lua_State *lua, explorer *self, mb_state end)
{
    box_of(lua)->is_muted = true;
    for (mb_state state = end - 1; state >= self->graph.first_real; state--) {
        const mb_node *node = &self->graph.nodes[state];
        const mb_point at = begin_state(lua, self, state);
        if (ask_estimate(lua, self, state, at) != node->estimate)
            blame_wavering(lua, self, ESTIMATE, "estimate", NULL, at);
        if (ask_is_goal(lua, self, state, at) != node->is_goal)
            blame_wavering(lua, self, IS_GOAL, "is_goal", NULL, at);
        for (int move = self->move_count - 1; move >= 0 && !node->is_goal; move--)
            if (!is_step_as_listed(lua, self, state, at, move))
                blame_wavering(lua, self, STEP, "step", self->rules->moves[move].name, at);
    }
}

static void check_estimates(lua_State *lua, const explorer *self)
{
    const mb_graph *graph = &self->graph;
    for (const mb_node *node = graph->nodes + graph->first_real;
         node < graph->nodes + graph->node_count; node++) {
        const mb_point at = mb_point_of(self->grid, node->cell);
        if (node->is_goal && node->estimate > 0)
            blame(lua, ESTIMATE, "the estimate must be 0 at a goal, but at %d,%d it is %u", at.x,
                  at.y, node->estimate);
        for (const mb_arc *arc = graph->arcs + node->first_arc;
             arc < graph->arcs + node[1].first_arc; arc++)
            if (node->estimate > (uint64_t)arc->cost + graph->nodes[arc->state].estimate)
                blame(lua, ESTIMATE,
                      "the estimate falls from %u to %u on the move %s from %d,%d, which costs "
                      "only %u",
                      node->estimate, graph->nodes[arc->state].estimate,
                      self->rules->moves[arc->move].name, at.x, at.y, arc->cost);
    }
}

/* Fills the places on the stack, and pushes what `starts` gives. */
static void open_maze(lua_State *lua, explorer *self)
{
    push_maze(lua, self->rules, self->board);
    lua_getfield(lua, DESCRIPTION, "open");
    lua_pushvalue(lua, MAZE);
    lua_pushinteger(lua, (lua_Integer)MB_MAX(self->rules->settings[0].value, 1));
    lua_pushinteger(lua, (lua_Integer)self->mistake);
    lua_call(lua, 3, ESTIMATE - MAZE);
    lua_getfield(lua, DESCRIPTION, "guarded_moves");
    self->move_count = (int)MB_MIN(lua_rawlen(lua, MOVES), self->rules->core.directions);
    for (int move = 1; move <= self->move_count; move++)
        lua_geti(lua, MOVES, move);
    lua_pushvalue(lua, STARTS);
    lua_pushvalue(lua, MAZE);
    lua_call(lua, 1, 1);
}

static void explore(lua_State *lua, void *context)
{
    explorer *self = context;
    mb_graph *graph = &self->graph;
    open_maze(lua, self);
    add_starts(lua, self);
    const bool is_for_proof = !self->stops_at_goal && !self->mistake;
    const uint64_t before = is_for_proof ? fingerprint(lua, MAZE, MOVES) : 0;
    for (mb_state state = graph->first_real; state < graph->node_count; state++) {
        if (self->stops_at_goal && self->first_goal)
            return;
        expand(lua, self, state);
    }
    graph->nodes[graph->node_count] = (mb_node){.first_arc = graph->arc_count};
    if (is_for_proof) {
        self->has_stored = fingerprint(lua, MAZE, MOVES) != before;
        ask_again(lua, self,
                  self->has_stored ? graph->node_count
                                   : MB_MIN(graph->node_count, graph->first_real + FEW_STATES));
    }
    check_estimates(lua, self);
}

static void ask_afresh(lua_State *lua, void *context)
{
    explorer *self = context;
    box_of(lua)->is_muted = true;
    open_maze(lua, self);
    lua_pop(lua, 1);
    ask_again(lua, self, self->graph.node_count);
}

/* A cache that builds each entry from the one before raises an error if it is asked last first.
 * That shows nothing against it. */
static bool holds_afresh(sandbox *box, explorer *self, mb_error *error)
{
    mb_error fault = {0};
    if (run_sandboxed(box, ask_afresh, self, 0, &fault) ||
        (fault.kind == MB_BAD_INPUT && !self->has_wavered))
        return true;
    *error = fault;
    return false;
}

static bool run_explorer(sandbox *box, explorer *self, mb_error *error)
{
    self->graph.variable_count = (uint32_t)self->rules->variable_count;
    const bool ok = run_sandboxed(box, explore, self, 0, error);
    free(self->table);
    return ok && (!self->has_stored || holds_afresh(box, self, error));
}

/* Frees an array, and returns a copy of it if there is an arena. */
static void *move_to(mb_arena *arena, void *items, size_t bytes)
{
    void *copy = arena ? duplicate(arena, items, bytes) : NULL;
    free(items);
    return copy;
}

static void move_graph(mb_graph *graph, mb_arena *arena)
{
    graph->nodes = move_to(arena, graph->nodes, (graph->node_count + 1) * sizeof *graph->nodes);
    graph->arcs = move_to(arena, graph->arcs, graph->arc_count * sizeof *graph->arcs);
    graph->variables = move_to(arena, graph->variables,
                               (size_t)graph->node_count * graph->variable_count * sizeof(int32_t));
}

/* Diagnosis goes on without it, and would not say so. */
static void tell_of_fault(const script *stated, size_t mistake, const mb_error *error)
{
    if (error->kind != MB_BAD_INPUT || stated->box->has_faulty_mistake)
        return;
    stated->box->has_faulty_mistake = true;
    note("warning: the mistake %s cannot be tried: %s", stated->mistakes.items[mistake - 1].name,
         error->message);
}

bool list_states(const script *stated, const mb_ruleset *rules, const mb_board *board,
                 size_t mistake, mb_arena *arena, mb_maze *maze, mb_error *error)
{
    if (!mb_maze_of_board(maze, board, rules, arena, error))
        return false;
    explorer self = {rules, board, &maze->grid, mistake};
    const bool ok = run_explorer(stated->box, &self, error);
    move_graph(&self.graph, ok ? arena : NULL);
    if (!ok && mistake)
        tell_of_fault(stated, mistake, error);
    if (!ok)
        return false;
    if (!rules->alphabet->has_ends) {
        maze->start = self.graph.nodes[MB_FIRST_STATE].cell;
        maze->goal = self.graph.nodes[self.first_goal].cell;
    }
    return mb_adopt_graph(&maze->grid, duplicate(arena, &self.graph, sizeof self.graph), arena) ||
           mb_fail_memory(error);
}

bool reaches_goal(const script *stated, const mb_ruleset *rules, const mb_board *board,
                  bool *is_reached, mb_error *error)
{
    mb_grid shape;
    explorer self = {rules, board, &shape, .stops_at_goal = true};
    const bool ok = mb_grid_shape(&shape, board->width, board->height, error) &&
                    run_explorer(stated->box, &self, error);
    move_graph(&self.graph, NULL);
    *is_reached = self.first_goal != 0;
    return ok;
}
