/* Inputs that are texts, which a script parses and writes. */
#include "harness/script/sandbox.h"

typedef struct text_call {
    const mb_ruleset *rules;
    mb_arena *arena;
    mb_board board;
    const mb_board *tiles; /* to write in place of the board's own; or NULL */
    const char *name, *result;
    size_t line;
} text_call;

void read_text(lua_State *lua, const mb_ruleset *rules, mb_arena *arena, mb_board *board)
{
    const mb_span given = span_from(lua_tostring(lua, -1));
    const bool is_ended = given.length > 0 && given.bytes[given.length - 1] == '\n';
    *board = (mb_board){.text = format(arena, "%s%s", given.bytes, is_ended ? "" : "\n")};
    lua_pop(lua, 1);
    push_maze(lua, rules, board);
    read_tiles(lua, rules, "parse", (mb_point){0}, (mb_point){0}, arena, board);
}

static void call_parse(lua_State *lua, void *context)
{
    text_call *own = context;
    lua_getfield(lua, DESCRIPTION, "first_lost");
    lua_pushstring(lua, own->board.text);
    read_text(lua, own->rules, own->arena, &own->board);
    lua_pushstring(lua, own->board.text);
    lua_call(lua, 2, 2);
    own->line = (size_t)lua_tointeger(lua, -2);
    own->result = own->line > 0 ? format(own->arena, "%.40s", lua_tostring(lua, -1)) : NULL;
}

bool parse_input(const script *self, const mb_ruleset *rules, const char *input, mb_arena *arena,
                 mb_board *board, lost_word *lost, mb_error *error)
{
    text_call own = {rules, arena, {.text = input}};
    const bool ok = run_sandboxed(self->box, call_parse, &own, 0, error);
    *board = own.board;
    *lost = (lost_word){own.result, own.line};
    return ok;
}

static void call_write(lua_State *lua, void *context)
{
    text_call *own = context;
    lua_getfield(lua, DESCRIPTION, "write");
    push_maze(lua, own->rules, &own->board);
    if (own->tiles)
        push_tiles(lua, own->rules, own->tiles);
    lua_call(lua, own->tiles ? 2 : 1, 1);
    read_text(lua, own->rules, own->arena, &own->board);
}

bool rewrite_input(const script *self, const mb_ruleset *rules, const char *input,
                   const mb_board *tiles, mb_arena *arena, mb_board *board, mb_error *error)
{
    text_call own = {rules, arena, input ? (mb_board){.text = input} : *tiles, tiles};
    const bool ok = run_sandboxed(self->box, call_write, &own, 0, error);
    *board = own.board;
    return ok;
}

static void call_field(lua_State *lua, void *context)
{
    text_call *own = context;
    lua_getfield(lua, DESCRIPTION, "field_as_json");
    push_maze(lua, own->rules, &own->board);
    lua_pushstring(lua, own->name);
    lua_call(lua, 2, 1);
    own->result = format(own->arena, "%s", lua_tostring(lua, -1));
}

const char *field_as_json(const script *self, const mb_ruleset *rules, const char *input,
                          const char *name, mb_arena *arena, mb_error *error)
{
    text_call own = {rules, arena, {.text = input}, .name = name};
    return run_sandboxed(self->box, call_field, &own, 0, error) ? own.result : NULL;
}
