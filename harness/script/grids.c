/* Questions to a script about a grid: its promises, its habits, its generator and its settings. */
#include "harness/script/sandbox.h"

typedef struct grid_call {
    const mb_ruleset *rules;
    mb_arena *arena;
    mb_board board;
    const char *breach;
    bool is_real, is_for_check;
    bool keeps_habits, has_made_text;
} grid_call;

static void call_for_part(lua_State *lua, const grid_call *own, const char *function)
{
    lua_getfield(lua, DESCRIPTION, function);
    push_maze(lua, own->rules, &own->board);
    push_part(lua, own->rules);
    lua_call(lua, 2, 1);
}

static void call_breach(lua_State *lua, void *context)
{
    grid_call *own = context;
    call_for_part(lua, own, "breach");
    if (lua_isstring(lua, -1))
        own->breach = format(own->arena, "%.200s", lua_tostring(lua, -1));
}

bool ask_for_breach(const script *self, const mb_ruleset *rules, const mb_board *board,
                    mb_arena *arena, const char **breach, mb_error *error)
{
    grid_call own = {rules, arena, *board};
    const bool ok = run_sandboxed(self->box, call_breach, &own, 0, error);
    *breach = own.breach;
    return ok;
}

static void call_edit(lua_State *lua, void *context)
{
    grid_call *own = context;
    call_for_part(lua, own, "edit");
    if (lua_type(lua, -1) == LUA_TSTRING)
        read_text(lua, own->rules, own->arena, &own->board);
    else
        read_tiles(lua, own->rules, "edit", (mb_point){0}, (mb_point){0}, own->arena, &own->board);
}

bool edit_input(const script *self, const mb_ruleset *rules, mb_arena *arena, mb_board *board,
                mb_error *error)
{
    grid_call own = {rules, arena, *board};
    const bool ok = run_sandboxed(self->box, call_edit, &own, 0, error);
    own.board.start = board->start;
    own.board.goal = board->goal;
    *board = ok ? own.board : *board;
    return ok;
}

static void call_habits(lua_State *lua, void *context)
{
    grid_call *own = context;
    lua_getfield(lua, DESCRIPTION, "keeps_habits");
    push_maze(lua, own->rules, &own->board);
    lua_call(lua, 1, 1);
    own->keeps_habits = lua_toboolean(lua, -1);
}

bool ask_of_habits(const script *self, const mb_ruleset *rules, const mb_board *board,
                   bool *are_kept, mb_error *error)
{
    grid_call own = {rules, .board = *board, .keeps_habits = !self->breach_of_habits};
    const bool ok = own.keeps_habits || run_sandboxed(self->box, call_habits, &own, 0, error);
    *are_kept = own.keeps_habits;
    return ok;
}

static mb_point point_field(lua_State *lua, const char *name, const mb_board *board)
{
    lua_getfield(lua, -1, name);
    const int32_t x = whole_field(lua, "x", 0, board->width - 1, "x");
    const mb_point at = {x, whole_field(lua, "y", 0, board->height - 1, "y")};
    lua_pop(lua, 1);
    return at;
}

static void call_generate(lua_State *lua, void *context)
{
    grid_call *own = context;
    mb_board *board = &own->board;
    lua_getfield(lua, DESCRIPTION, "generate");
    lua_pushinteger(lua, board->width);
    lua_pushinteger(lua, board->height);
    lua_pushboolean(lua, own->is_real);
    lua_pushboolean(lua, own->is_for_check);
    push_settings(lua, own->rules);
    lua_call(lua, 5, 1);
    own->has_made_text = lua_type(lua, -1) == LUA_TSTRING;
    if (own->has_made_text) {
        read_text(lua, own->rules, own->arena, board);
        return;
    }
    read_tiles(lua, own->rules, "generate", (mb_point){0}, (mb_point){0}, own->arena, board);
    board->start = point_field(lua, "from", board);
    board->goal = point_field(lua, "to", board);
}

bool generate_grid(const script *self, const mb_ruleset *rules, const mb_recipe *recipe,
                   bool is_for_check, mb_arena *arena, mb_board *board, bool *is_refused,
                   mb_error *error)
{
    grid_call own = {rules,
                     arena,
                     {recipe->width, recipe->height},
                     .is_real = !recipe->anywhere,
                     .is_for_check = is_for_check};
    const bool ok = run_sandboxed(self->box, call_generate, &own, recipe->seed, error);
    *board = own.board;
    *is_refused = !ok && own.has_made_text && error->kind == MB_BAD_INPUT;
    return ok;
}

typedef struct settings_call {
    mb_ruleset *rules;
    const mb_board *board;
    uint32_t varied;
} settings_call;

static void call_vary(lua_State *lua, void *context)
{
    const settings_call *own = context;
    lua_getfield(lua, DESCRIPTION, "vary");
    push_maze(lua, own->rules, own->board);
    lua_call(lua, 1, 1);
    mb_setting *settings = own->rules->settings;
    for (size_t i = 1; i < MB_MOST_SETTINGS && settings[i].key; i++)
        if (own->varied >> i & 1)
            settings[i].value =
                setting_field(lua, settings[i].key, settings[i].is_point, "what 'vary' gives");
}

bool vary_settings(const script *self, mb_ruleset *rules, uint32_t varied, const mb_board *board,
                   uint64_t seed, mb_error *error)
{
    return varied == 0 ||
           run_sandboxed(self->box, call_vary, &(settings_call){rules, board, varied}, seed, error);
}
