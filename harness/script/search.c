/* A script's search() lists a graph as any maze does, and the referee proves its costs. Only what
 * the referee gives goes back to the script. */
#include "harness/script/listing.h"
#include "maze/referee/reached.h"

enum { WALK = 1, LIMIT, MODULUS, METATABLE }; /* the arguments */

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
    return all;
}

static void push_state(lua_State *lua, const explorer *walker, const mb_reached *one)
{
    const int count = MB_COORDINATES + (int)walker->found.graph.variable_count;
    const int32_t *values = mb_values_of(&walker->found.graph, one->pose.heading);
    lua_createtable(lua, count, 3);
    for (int i = 0; i < count; i++) {
        lua_pushinteger(lua, values[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    set_whole_field(lua, "cost", (lua_Integer)one->cost);
    if (one->paths <= INT64_MAX && walker->objective == MB_SUM && !walker->sees_cost)
        set_whole_field(lua, "paths", (lua_Integer)one->paths);
    lua_pushvalue(lua, METATABLE);
    lua_setmetatable(lua, -2);
}

/* A link has no place in Lua's list, and passes on that of the state before it. */
static void push_states(lua_State *lua, explorer *walker, mb_reached_list all)
{
    lua_Integer *places = NEW(&walker->scratch, lua_Integer, all.count), count = 0;
    lua_createtable(lua, (int)all.count, 1);
    for (size_t i = 0; i < all.count; i++) {
        const mb_reached *one = &all.items[i];
        const lua_Integer before = i > 0 ? places[one->before] : 0;
        const bool is_link = walker->found.graph.nodes[one->pose.heading].is_link;
        places[i] = is_link ? before : ++count;
        if (is_link)
            continue;
        push_state(lua, walker, one);
        lua_rawgeti(lua, -2, before);
        lua_setfield(lua, -2, "before");
        lua_rawseti(lua, -2, count);
        note_progress();
    }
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
    return 1;
}
