/* From an input to a maze: its graph, or else the answer that the script computes.
 *
 * The graph is the puzzle only if the script's replies depend on nothing but their arguments. A
 * script that has stored nothing meanwhile is taken at its word, after a few questions again. One
 * that has may only be caching, so it gets all its questions again, last first: as it is now, and
 * once more as it was before the first. */
#include "harness/script/listing.h"

#include <stdlib.h>

#include "harness/support/console.h"

/* The places of things on Lua's stack. */
enum { MAZE = DESCRIPTION + 1, WALK };

enum { LARGEST_WINDOW = 1 << 22 };

static void open_maze(lua_State *lua, listing *self)
{
    lua_getfield(lua, DESCRIPTION, "open");
    lua_pushvalue(lua, MAZE);
    push_part(lua, self->rules);
    lua_pushinteger(lua, (lua_Integer)self->mistake);
    lua_pushlightuserdata(lua, self);
    lua_pushcclosure(lua, prove_search, 1);
    lua_call(lua, 4, 1);
}

void note_extent(listing *self)
{
    const mb_graph *graph = &self->open->found.graph;
    for (mb_state state = MB_FIRST_STATE; state < graph->node_count; state++) {
        const int32_t *at = mb_values_of(graph, state);
        self->least = (mb_point){MB_MIN(self->least.x, at[0]), MB_MIN(self->least.y, at[1])};
        self->most = (mb_point){MB_MAX(self->most.x, at[0]), MB_MAX(self->most.y, at[1])};
    }
}

/* The grid of an endless world is the part that holds 0,0 and every state. */
static void frame_world(lua_State *lua, listing *self)
{
    note_extent(self);
    const int64_t width = 1 + (int64_t)self->most.x - self->least.x,
                  height = 1 + (int64_t)self->most.y - self->least.y;
    if (MB_MAX(width, height) > LARGEST_WINDOW || width * height > LARGEST_WINDOW)
        exceed_limit(lua, "the states are spread over %lldx%lld tiles: the limit is %d in all",
                     (long long)width, (long long)height, LARGEST_WINDOW);
    lua_pushvalue(lua, MAZE);
    allow_long_call();
    read_tiles(lua, self->rules, "endless", self->least, self->most, self->arena, &self->board);
}

/* A small graph is listed in full, so that a wrong search can be followed wherever it goes. */
static size_t states_worth_listing(const listing *self, bool is_endless)
{
    enum { IN_ENDLESS_WORLD = 512, LEAST = 4096, FOR_A_TILE = 64, MOST = 100000 };
    const size_t by_area = MB_MAX(FOR_A_TILE * mb_board_area(&self->board), LEAST);
    return !self->arena ? 0 : is_endless ? IN_ENDLESS_WORLD : MB_MIN(by_area, MOST);
}

static void list_graph(lua_State *lua, listing *self, bool is_endless)
{
    explorer *walker = open_explorer(lua, &self->open);
    const bool is_for_proof = self->arena && !self->mistake;
    const uint64_t before = is_for_proof ? fingerprint(lua, MAZE, WALK) : 0;
    explore(lua, walker, MB_INFINITE, states_worth_listing(self, is_endless));
    self->made.objective = walker->objective;
    if (!is_for_proof)
        return;
    self->has_stored = fingerprint(lua, MAZE, WALK) != before;
    ask_again(lua, walker, self->has_stored ? UINT32_MAX : MB_FIRST_STATE + FEW_STATES);
    check_assumptions(lua, walker);
}

/* The maze's graph is then only the path that goes with the answer, for its pictures. */
static void compute_answer(lua_State *lua, listing *self)
{
    lua_getfield(lua, WALK, "answer");
    allow_long_call();
    lua_call(lua, 0, 2);
    self->made.answer = code_at(lua, -2);
    explore(lua, open_explorer(lua, &self->open), MB_INFINITE, 0);
}

static void make_maze(lua_State *lua, void *context)
{
    listing *self = context;
    push_maze(lua, self->rules, &self->board);
    if (self->board.text && self->arena) /* they may depend on the settings */
        read_tiles(lua, self->rules, "parse", self->least, self->most, self->arena, &self->board);
    open_maze(lua, self);
    const bool is_endless = flag_field(lua, "is_endless");
    if (self->rules->computes_answer)
        compute_answer(lua, self);
    else
        list_graph(lua, self, is_endless);
    if (is_endless && self->arena)
        frame_world(lua, self);
}

static void ask_afresh(lua_State *lua, void *context)
{
    listing *self = context;
    box_of(lua)->is_muted = true;
    push_maze(lua, self->rules, &self->board);
    open_maze(lua, self);
    ask_again(lua, self->open, UINT32_MAX);
}

/* A cache that builds each entry from the one before raises an error if it is asked last first.
 * That shows nothing against it. */
static bool holds_afresh(sandbox *box, listing *self, mb_error *error)
{
    const explorer *own = self->open;
    mb_error fault = {0};
    const bool ok = run_sandboxed(box, ask_afresh, self, 0, &fault) ||
                    (fault.kind == MB_BAD_INPUT && !own->has_wavered);
    while (self->open != own)
        close_newest_explorer(&self->open);
    *error = ok ? *error : fault;
    return ok;
}

static void end_listing(listing *self)
{
    while (self->open)
        close_newest_explorer(&self->open);
    mb_proof_free(self->proof);
}

/* One array at a time, so that the graph is never held twice. */
static void *move_to(mb_arena *arena, void *items, size_t bytes)
{
    void *copy = duplicate(arena, items, bytes);
    free(items);
    return copy;
}

static void keep_graph(listing *self, const mb_grid *grid)
{
    mb_graph *graph = &self->made.graph;
    state_list *found = &self->open->found;
    *graph = found->graph;
    const mb_point origin = graph->origin = self->least;
    const size_t count = graph->node_count, values = count_values(graph);
    if (graph->arrivals)
        graph->arrivals = duplicate(self->arena, graph->arrivals, count * sizeof(mb_cost));
    found->graph = (mb_graph){0};
    graph->nodes = move_to(self->arena, graph->nodes, count * sizeof *graph->nodes);
    graph->arcs = move_to(self->arena, graph->arcs, graph->arc_count * sizeof *graph->arcs);
    graph->values = move_to(self->arena, graph->values, count * values * sizeof(int32_t));
    for (mb_state state = 0; state < count; state++) {
        const int32_t *at = mb_values_of(graph, state);
        graph->nodes[state].cell = mb_cell_at(grid, (mb_point){at[0] - origin.x, at[1] - origin.y});
    }
}

static bool finish_maze(listing *self, mb_maze *maze, mb_error *error)
{
    if (!mb_maze_of_board(maze, &self->board, self->rules, self->arena, error))
        return false;
    keep_graph(self, &maze->grid);
    listed_maze *kept = duplicate(self->arena, &self->made, sizeof self->made);
    if (!self->rules->alphabet->has_ends) {
        maze->start = kept->graph.nodes[MB_FIRST_STATE].cell;
        maze->goal = kept->graph.nodes[self->open->first_goal].cell;
    }
    return mb_adopt_graph(&maze->grid, &kept->graph, self->arena) || mb_fail_memory(error);
}

/* Diagnosis goes on without it, and would not say so. */
static void tell_of_fault(const script *loaded, size_t mistake, const mb_error *error)
{
    if (error->kind != MB_BAD_INPUT || loaded->box->has_faulty_mistake)
        return;
    loaded->box->has_faulty_mistake = true;
    note("warning: the mistake %s cannot be tried: %s", loaded->mistakes.items[mistake - 1].name,
         error->message);
}

bool list_states(const script *loaded, const mb_ruleset *rules, const mb_board *board,
                 size_t mistake, mb_arena *arena, mb_maze *maze, mb_error *error)
{
    listing self = {rules, *board, mistake, arena};
    const bool ok = run_sandboxed(loaded->box, make_maze, &self, 0, error) &&
                    (!self.has_stored || holds_afresh(loaded->box, &self, error)) &&
                    finish_maze(&self, maze, error);
    end_listing(&self);
    if (!ok && mistake)
        tell_of_fault(loaded, mistake, error);
    return ok;
}

bool has_answer(const script *loaded, const mb_ruleset *rules, const mb_board *board, bool *has_one,
                mb_error *error)
{
    listing self = {rules, *board};
    const bool ok = run_sandboxed(loaded->box, make_maze, &self, 0, error);
    *has_one = ok && (rules->computes_answer ? self.made.answer != MB_INFINITE
                                             : self.open->first_goal != 0);
    end_listing(&self);
    return ok;
}
