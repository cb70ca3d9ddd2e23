#include "harness/runner/server/grids.h"

#include <stdlib.h>

#include "maze/formats/lines.h"

/* As the style's legend has it, without its quotes; or else empty. */
static mb_span named_tile(const file_style *style, const mb_maze *maze, mb_point at)
{
    const mb_ruleset *rules = mb_ruleset_of(maze->rules);
    const legend *tiles =
        style->kind == OTHER_TEXT ? &style->tiles : &(legend){.start = "S", .goal = "E"};
    const mb_value value = mb_value_at(maze, at);
    const mb_cell cell = mb_cell_at(&maze->grid, at);
    const char *name = value == MB_WALL ? tiles->wall : value == MB_FLOOR ? tiles->floor : NULL;
    if (ends_in(style, rules) == BY_MARKS && (cell == maze->start || cell == maze->goal))
        name = cell == maze->start ? tiles->start : tiles->goal;
    if (!name || puzzle_of(rules)->tiles)
        return span_from("");
    const size_t quote =
        style->quote && strlen(name) > 2 * strlen(style->quote) ? strlen(style->quote) : 0;
    return (mb_span){name + quote, strlen(name) - 2 * quote};
}

static void put_tile(text *out, const file_style *style, const mb_maze *maze, mb_point at)
{
    const mb_ruleset *rules = mb_ruleset_of(maze->rules);
    const mb_span name = named_tile(style, maze, at);
    if (name.length > 0)
        put_bytes(out, name.bytes, name.length);
    else if (mb_has_values(rules))
        put(out, spell_tile(rules, mb_value_at(maze, at)).text);
    else
        put_char(out, mb_kind_of_tile(rules, mb_value_at(maze, at))->character);
}

json_t *grid_as_text(mb_arena *arena, const file_style *style, const mb_maze *maze)
{
    file_style own = *style;
    own.lacks_last_newline = true;
    const mb_board board = board_of(arena, maze);
    return json_text(write_input(arena, &own, mb_ruleset_of(maze->rules), &board).bytes);
}

json_t *grid_as_lines(mb_arena *arena, const file_style *style, const mb_maze *maze)
{
    json_auto_t *whole = grid_as_text(arena, style, maze);
    json_t *all = json_array();
    mb_lines lines = {span_from(json_string_value(whole))};
    for (mb_span line; mb_lines_next(&lines, &line);)
        json_array_append_new(all, json_text(copy_span(arena, line)));
    return all;
}

json_t *grid_as_rows(mb_arena *arena, const file_style *style, const mb_maze *maze)
{
    json_t *rows = json_array();
    text row = {.arena = arena};
    for (int32_t y = 0; y < maze->grid.height; y++) {
        cut_to(&row, 0);
        for (int32_t x = 0; x < maze->grid.width; x++)
            put_tile(&row, style, maze, (mb_point){x, y});
        json_array_append_new(rows, json_text(string_of(&row)));
    }
    return rows;
}

typedef json_t *tile_converter(const char *spelled, mb_value value);

static json_t *grid_of(tile_converter *convert, mb_arena *arena, const file_style *style,
                       const mb_maze *maze)
{
    json_t *rows = json_array();
    text tile = {.arena = arena};
    for (mb_point at = {0, 0}; at.y < maze->grid.height; at.y++) {
        json_t *row = json_array();
        for (at.x = 0; at.x < maze->grid.width; at.x++) {
            cut_to(&tile, 0);
            put_tile(&tile, style, maze, at);
            json_array_append_new(row, convert(string_of(&tile), mb_value_at(maze, at)));
        }
        json_array_append_new(rows, row);
    }
    return rows;
}

static json_t *tile_as_string(const char *spelled, mb_value value)
{
    (void)value;
    return json_text(spelled);
}

static json_t *tile_as_number(const char *spelled, mb_value value)
{
    char *end;
    const long number = strtol(spelled, &end, 10);
    if (end > spelled)
        return json_integer(number);
    return json_integer(value == MB_FLOOR ? 0 : value == MB_ROUGH ? 2 : 1);
}

json_t *grid_as_chars(mb_arena *arena, const file_style *style, const mb_maze *maze)
{
    return grid_of(tile_as_string, arena, style, maze);
}

json_t *grid_as_matrix(mb_arena *arena, const file_style *style, const mb_maze *maze)
{
    return grid_of(tile_as_number, arena, style, maze);
}

json_t *json_of_setting(const mb_setting *setting)
{
    const mb_point at = mb_unpack_point(setting->value);
    return setting->words      ? json_text(setting->words[setting->value])
           : setting->is_point ? json_pack("[ii]", at.x, at.y)
                               : json_integer((json_int_t)setting->value);
}
