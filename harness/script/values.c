/* Numbers, mazes, settings and answers, on their way to Lua and from it. */
#include "harness/formats/alphabet.h"
#include "harness/script/sandbox.h"
#include "harness/support/answer_codes.h"

lua_Integer whole_at(lua_State *lua, int index, lua_Integer least, lua_Integer most, int function,
                     const char *what)
{
    int is_whole = 0;
    const bool is_number = lua_type(lua, index) == LUA_TNUMBER;
    const lua_Integer value = is_number ? lua_tointegerx(lua, index, &is_whole) : 0;
    if (!is_whole || value < least || value > most)
        blame(lua, function, "%s must be a whole number from %lld to %lld, but is %s", what, least,
              most, is_number ? luaL_tolstring(lua, index, NULL) : luaL_typename(lua, index));
    return value;
}

static int32_t take_whole(lua_State *lua, int32_t least, int32_t most, const char *what)
{
    const lua_Integer value = whole_at(lua, -1, least, most, 0, what);
    lua_pop(lua, 1);
    return (int32_t)value;
}

int32_t whole_field(lua_State *lua, const char *name, int32_t least, int32_t most, const char *what)
{
    lua_getfield(lua, -1, name);
    return take_whole(lua, least, most, what);
}

int32_t whole_item(lua_State *lua, int index, int32_t least, int32_t most, const char *what)
{
    lua_geti(lua, -1, index);
    return take_whole(lua, least, most, what);
}

bool flag_field(lua_State *lua, const char *name)
{
    lua_getfield(lua, -1, name);
    const bool value = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return value;
}

static void set_whole_field(lua_State *lua, const char *name, lua_Integer value)
{
    lua_pushinteger(lua, value);
    lua_setfield(lua, -2, name);
}

static void push_tile(lua_State *lua, const mb_alphabet *tiles, mb_value value)
{
    if (mb_is_numeric(tiles))
        lua_pushinteger(lua, mb_number_of(tiles, value));
    else
        lua_pushlstring(lua, &tiles->characters[value - 1], 1);
}

static void set_point_field(lua_State *lua, const char *name, mb_point at)
{
    lua_newtable(lua);
    set_whole_field(lua, "x", at.x);
    set_whole_field(lua, "y", at.y);
    lua_setfield(lua, -2, name);
}

/* Replaces the value on top of the stack by what one of the prelude's functions makes of it. */
static void pass_through(lua_State *lua, const char *function)
{
    lua_getfield(lua, DESCRIPTION, function);
    lua_insert(lua, -2);
    lua_call(lua, 1, 1);
}

void push_settings(lua_State *lua, const mb_ruleset *rules)
{
    lua_newtable(lua);
    for (size_t i = 1; i < MB_MOST_SETTINGS && rules->settings[i].key; i++) {
        const mb_setting *own = &rules->settings[i];
        if (own->is_point)
            set_point_field(lua, own->key, mb_unpack_point(own->value));
        else
            set_whole_field(lua, own->key, (lua_Integer)own->value);
    }
    pass_through(lua, "guard_settings");
}

void push_part(lua_State *lua, const mb_ruleset *rules)
{
    lua_pushinteger(lua, (lua_Integer)MB_MAX(rules->settings[0].value, 1));
}

void push_tiles(lua_State *lua, const mb_ruleset *rules, const mb_board *board)
{
    lua_createtable(lua, board->height, 16);
    for (mb_point at = {0, 0}; at.y < board->height; at.y++) {
        lua_createtable(lua, board->width, 1);
        for (at.x = 0; at.x < board->width; at.x++) {
            push_tile(lua, rules->alphabet, *mb_board_at(board, at));
            lua_rawseti(lua, -2, at.x);
        }
        lua_rawseti(lua, -2, at.y);
    }
    set_whole_field(lua, "width", board->width);
    set_whole_field(lua, "height", board->height);
    push_settings(lua, rules);
    lua_setfield(lua, -2, "settings");
    if (rules->alphabet->has_ends) {
        set_point_field(lua, "from", board->start);
        set_point_field(lua, "to", board->goal);
    }
    pass_through(lua, "finish_maze");
}

void push_maze(lua_State *lua, const mb_ruleset *rules, const mb_board *board)
{
    if (!board->text) {
        push_tiles(lua, rules, board);
        return;
    }
    lua_getfield(lua, DESCRIPTION, "parse");
    lua_pushstring(lua, board->text);
    push_settings(lua, rules);
    lua_call(lua, 2, 1);
}

/* Of the value on top of the stack. To Lua 3.0 is 3, though it is not written so. */
static const char *name_of_tile(lua_State *lua)
{
    int is_whole = 0;
    const lua_Integer number =
        lua_type(lua, -1) == LUA_TNUMBER ? lua_tointegerx(lua, -1, &is_whole) : 0;
    if (is_whole) {
        lua_pop(lua, 1);
        lua_pushinteger(lua, number);
    }
    return lua_isstring(lua, -1) ? lua_tostring(lua, -1) : luaL_typename(lua, -1);
}

static void push_window(lua_State *lua, mb_point least, mb_point most)
{
    const lua_Integer box[] = {least.x, least.y, 1 + most.x - least.x, 1 + most.y - least.y};
    lua_getfield(lua, DESCRIPTION, "window");
    lua_pushvalue(lua, -2);
    for (size_t i = 0; i < MB_COUNT(box); i++)
        lua_pushinteger(lua, box[i]);
    lua_call(lua, 1 + MB_COUNT(box), 1);
}

void read_tiles(lua_State *lua, const mb_ruleset *rules, const char *maker, mb_point least,
                mb_point most, mb_arena *arena, mb_board *board)
{
    push_window(lua, least, most);
    const char *input = board->text;
    mb_error error;
    const int32_t width = whole_field(lua, "width", 1, INT32_MAX, "width");
    if (!mb_board_create(board, width, whole_field(lua, "height", 1, INT32_MAX, "height"), arena,
                         &error))
        blame(lua, 0, "%s: %s", maker, error.message);
    board->text = input;
    for (mb_point at = {0, 0}; at.y < board->height; at.y++, lua_pop(lua, 1)) {
        if (lua_geti(lua, -1, at.y) != LUA_TTABLE)
            blame(lua, 0, "%s gave a grid without row %d", maker, at.y);
        for (at.x = 0; at.x < board->width; at.x++, lua_pop(lua, 1)) {
            lua_geti(lua, -1, at.x);
            const char *tile = name_of_tile(lua);
            *mb_board_at(board, at) = value_of_tile(rules->alphabet, tile);
            if (*mb_board_at(board, at) == 0)
                blame(lua, 0, "%s gave '%.20s' at %d,%d, which is not among the tiles", maker, tile,
                      least.x + at.x, least.y + at.y);
        }
        note_progress();
    }
    lua_pop(lua, 1);
}

uint64_t setting_field(lua_State *lua, const char *name, bool is_point, const char *what)
{
    if (!is_point)
        return (uint64_t)whole_field(lua, name, 0, INT32_MAX, what);
    if (lua_getfield(lua, -1, name) != LUA_TTABLE)
        blame(lua, 0, "%s must be a point, with x and y", what);
    const int32_t x = whole_field(lua, "x", -INT32_MAX, INT32_MAX, what);
    const mb_point at = {x, whole_field(lua, "y", -INT32_MAX, INT32_MAX, what)};
    lua_pop(lua, 1);
    return mb_pack_point(at);
}

static mb_cost code_of_string(lua_State *lua, int index)
{
    size_t length = 0, plain = 0;
    const char *answer = lua_tolstring(lua, index, &length);
    while (answer[plain] >= ' ' && answer[plain] <= '~')
        plain++;
    if (length == 0 || plain < length)
        blame(lua, 0, "an answer must be one line of printable ASCII, and not empty");
    if (length > LONGEST_ANSWER)
        exceed_limit(lua, "the answer is too long: the limit is %d characters", LONGEST_ANSWER);
    return code_of_text(answer);
}

static mb_cost code_of_list(lua_State *lua, int index)
{
    luaL_Buffer joined;
    const lua_Unsigned count = MB_MIN(lua_rawlen(lua, index), LONGEST_ANSWER);
    if (count == 0)
        blame(lua, 0, "an answer that is a table must be a list of numbers, such as { 6, 1 }");
    luaL_buffinit(lua, &joined);
    for (lua_Unsigned i = 1; i <= count; i++) {
        lua_rawgeti(lua, index, (lua_Integer)i);
        const lua_Integer item = whole_at(lua, -1, -LARGEST_ANSWER, LARGEST_ANSWER, 0,
                                          "each item of an answer that is a list");
        lua_pop(lua, 1);
        lua_pushfstring(lua, i > 1 ? ",%I" : "%I", item);
        luaL_addvalue(&joined);
    }
    luaL_pushresult(&joined);
    const mb_cost code = code_of_string(lua, -1);
    lua_pop(lua, 1);
    return code;
}

mb_cost code_at(lua_State *lua, int index)
{
    const int type = lua_type(lua, index);
    if (type == LUA_TNIL)
        return MB_INFINITE;
    if (type == LUA_TBOOLEAN)
        return code_of_text(lua_toboolean(lua, index) ? "true" : "false");
    if (type == LUA_TTABLE)
        return code_of_list(lua, lua_absindex(lua, index));
    if (type != LUA_TSTRING)
        return code_of_number(
            whole_at(lua, index, -LARGEST_ANSWER, LARGEST_ANSWER, 0, "an answer that is a number"));
    return code_of_string(lua, index);
}
