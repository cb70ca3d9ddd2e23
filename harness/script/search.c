/* A script's search() lists a graph as any maze does, and the referee proves its costs. Only what
 * the referee gives goes back to the script. */
#include "harness/script/listing.h"
#include "maze/referee/reached.h"

enum { WALK = 1, LIMIT, MODULUS }; /* the arguments */

/* A table for each state would take seven times the memory, so Lua makes one only when asked. */
typedef struct found_state {
    mb_cost cost;
    uint64_t paths;
    uint32_t before; /* its place, counted from 1; or 0 */
    int32_t values[];
} found_state;

static size_t bytes_of_found(size_t value_count)
{
    return (offsetof(found_state, values) + value_count * sizeof(int32_t) + 7) / 8 * 8;
}

static found_state *found_at(char *all, size_t value_count, size_t place)
{
    return (found_state *)(all + (place - 1) * bytes_of_found(value_count));
}

/* The referee reads only the graph, so one tile will do for the grid. */
static mb_maze maze_of_graph(explorer *walker, mb_ruleset *rules)
{
    mb_graph *graph = &walker->found.graph;
    rules->objective = walker->objective;
    mb_maze maze;
    must_succeed(mb_maze_of_board(&maze, &(mb_board){1, 1, &(mb_value){1}}, rules, &walker->scratch,
                                  &(mb_error){0}));
    mb_weights_of(&maze.grid)->graph = graph;
    for (mb_state state = 0; state < graph->node_count; state++)
        graph->nodes[state].cell = maze.start;
    return maze;
}

static mb_reached_list prove(lua_State *lua, listing *self, uint64_t modulus)
{
    mb_ruleset rules = *self->rules;
    const mb_maze maze = maze_of_graph(self->open, &rules);
    self->proof = self->proof ? self->proof : must(mb_proof_create());
    mb_error error;
    mb_reached_list all;
    if (!mb_prove(self->proof, &maze, &(mb_answer){0}, &error))
        exceed_limit(lua, "%s", error.message);
    must_succeed(mb_list_reached(self->proof, modulus, &self->open->scratch, &all));
    self->made.searches++;
    self->made.has_seen_costs |= self->open->sees_cost;
    return all;
}

/* For Lua: of the state in this place, the cost, paths or nil, place before, and values. */
static int tell_state(lua_State *lua)
{
    const size_t count = (size_t)lua_tointeger(lua, lua_upvalueindex(2));
    const found_state *one =
        found_at(lua_touserdata(lua, lua_upvalueindex(1)), count, (size_t)lua_tointeger(lua, 1));
    lua_pushinteger(lua, (lua_Integer)one->cost);
    if (one->paths <= INT64_MAX)
        lua_pushinteger(lua, (lua_Integer)one->paths);
    else
        lua_pushnil(lua);
    lua_pushinteger(lua, one->before);
    for (size_t i = 0; i < count; i++)
        lua_pushinteger(lua, one->values[i]);
    return lua_gettop(lua) - 1;
}

/* Pushes that function, and the number of states. A link has no place among them, and passes on
 * that of the state before it. */
static void push_states(lua_State *lua, explorer *walker, mb_reached_list all)
{
    const mb_graph *graph = &walker->found.graph;
    const size_t value_count = count_values(graph);
    void *kept = lua_newuserdatauv(lua, all.count * bytes_of_found(value_count), 0);
    uint32_t *places = NEW(&walker->scratch, uint32_t, all.count), count = 0;
    for (size_t i = 0; i < all.count; i++) {
        const mb_reached *one = &all.items[i];
        const uint32_t before = i > 0 ? places[one->before] : 0;
        const bool is_link = graph->nodes[one->pose.heading].is_link;
        places[i] = is_link ? before : ++count;
        if (is_link)
            continue;
        found_state *state = found_at(kept, value_count, count);
        *state = (found_state){one->cost, one->paths, before};
        memcpy(state->values, mb_values_of(graph, one->pose.heading),
               value_count * sizeof(int32_t));
    }
    lua_pushinteger(lua, (lua_Integer)value_count);
    lua_pushcclosure(lua, tell_state, 2);
    lua_pushinteger(lua, count);
}

int prove_search(lua_State *lua)
{
    listing *self = lua_touserdata(lua, lua_upvalueindex(1));
    const mb_cost limit = lua_isnil(lua, LIMIT)
                              ? MB_INFINITE
                              : (mb_cost)whole_at(lua, LIMIT, 0, MOST_COST, 0, "the limit");
    const lua_Integer modulus =
        lua_isnil(lua, MODULUS) ? 0 : whole_at(lua, MODULUS, 1, INT64_MAX, 0, "the modulus");
    luaL_checkstack(lua, STACK_ROOM, NULL);
    lua_pushvalue(lua, WALK);
    explorer *walker = open_explorer(lua, &self->open);
    explore(lua, walker, limit, 0);
    ask_again(lua, walker, MB_FIRST_STATE + FEW_STATES);
    check_assumptions(lua, walker);
    note_extent(self);
    allow_long_call();
    push_states(lua, walker, prove(lua, self, (uint64_t)modulus));
    close_newest_explorer(&self->open);
    allow_long_call();
    return 2;
}
