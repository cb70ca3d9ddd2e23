#include "harness/runner/grids.h"

#include <stdlib.h>

#include "harness/support/escape.h"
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

static mb_span whole_text(mb_arena *arena, file_style style, const mb_maze *maze)
{
    style.lacks_last_newline = true;
    const mb_board board = board_of(arena, maze);
    return write_input(arena, &style, mb_ruleset_of(maze->rules), &board);
}

const char *grid_as_text(mb_arena *arena, const file_style *style, const mb_maze *maze)
{
    return for_json(arena, whole_text(arena, *style, maze).bytes);
}

const char *grid_as_lines(mb_arena *arena, const file_style *style, const mb_maze *maze)
{
    strings all = {0};
    mb_lines lines = {whole_text(arena, *style, maze)};
    for (mb_span line; mb_lines_next(&lines, &line);)
        PUSH(arena, all, for_json(arena, copy_span(arena, line)));
    return as_json_array(arena, all);
}

const char *grid_as_rows(mb_arena *arena, const file_style *style, const mb_maze *maze)
{
    strings rows = {0};
    text row = {.arena = arena};
    for (int32_t y = 0; y < maze->grid.height; y++) {
        cut_to(&row, 0);
        for (int32_t x = 0; x < maze->grid.width; x++)
            put_tile(&row, style, maze, (mb_point){x, y});
        PUSH(arena, rows, for_json(arena, string_of(&row)));
    }
    return as_json_array(arena, rows);
}

typedef void tile_converter(text *out, const char *spelled, mb_value value);

static const char *grid_of(tile_converter *convert, mb_arena *arena, const file_style *style,
                           const mb_maze *maze)
{
    text out = {.arena = arena}, tile = {.arena = arena};
    EACH_POINT (at, &maze->grid) {
        put(&out, at.x > 0 ? "," : at.y > 0 ? "],[" : "[[");
        cut_to(&tile, 0);
        put_tile(&tile, style, maze, at);
        convert(&out, string_of(&tile), mb_value_at(maze, at));
    }
    put(&out, "]]");
    return out.bytes;
}

static void put_as_string(text *out, const char *spelled, mb_value value)
{
    (void)value;
    put_json_string(out, spelled);
}

static void put_as_number(text *out, const char *spelled, mb_value value)
{
    char *end;
    const long number = strtol(spelled, &end, 10);
    putf(out, "%ld", end > spelled ? number : value == MB_FLOOR ? 0 : value == MB_ROUGH ? 2 : 1);
}

const char *grid_as_chars(mb_arena *arena, const file_style *style, const mb_maze *maze)
{
    return grid_of(put_as_string, arena, style, maze);
}

const char *grid_as_matrix(mb_arena *arena, const file_style *style, const mb_maze *maze)
{
    return grid_of(put_as_number, arena, style, maze);
}

const char *setting_as_json(mb_arena *arena, const mb_setting *setting)
{
    const char *value = setting_value(arena, setting);
    return setting->words      ? for_json(arena, value)
           : setting->is_point ? format(arena, "[%s]", value)
                               : value;
}
