/* Turns the rows of a text maze into a grid. */
#include <stdio.h>
#include <string.h>

#include "maze/base/bits.h"
#include "maze/formats/plain.h"
#include "maze/formats/tidy.h"
#include "maze/rules/rules.h"

static bool is_start(uint32_t character)
{
    return character == 'S' || character == 's';
}

static bool is_goal(uint32_t character)
{
    return character == 'E' || character == 'e';
}

static bool is_blank(const mb_line *row)
{
    return mb_trim(row->text).length == 0;
}

static bool refuse_two_mazes(const mb_account *account, mb_error *error)
{
    size_t start = 0, gap = 0; /* line numbers: a row with an S, and the last blank after it */
    MB_EACH_ROW (row, account) {
        const bool has_start = mb_has_any(row->text, "Ss");
        if (has_start && gap)
            return mb_fail_at(error, gap + 1, 1,
                              "a second maze seems to begin here (there is an 'S' on line %zu "
                              "and another on line %zu); put one maze in each file",
                              start, row->number);
        start = has_start ? row->number : start;
        gap = start && is_blank(row) ? row->number : gap;
    }
    return true;
}

/* NULL if the rows fit every rule set. Any rules will do to name a stray. */
static const mb_rules *guess_rules(const mb_account *account)
{
    bool has_ice = false, has_stray = false;
    MB_EACH_ROW (row, account)
        for (mb_span rest = is_blank(row) ? (mb_span){0} : row->text; rest.length > 0;) {
            const uint32_t c = mb_take_character(&rest);
            if (c == '.')
                return &mb_rules_reindeer.core;
            has_ice |= c == ' ' || c == 'x' || c == 'X';
            has_stray |= c != '#' && c != '\t' && !is_start(c) && !is_goal(c);
        }
    return has_ice ? &mb_rules_ice.core : has_stray ? &mb_rules_reindeer.core : NULL;
}

bool mb_find_plain_rows(const mb_reader *reader, mb_lines text, mb_account *account,
                        const mb_rules **rules, mb_error *error)
{
    static const mb_tile_set plain_tiles = {"#.xSE", "seX \t", MB_NO_OTHER_TILES};
    if (!mb_find_rows(reader->arena, text, &plain_tiles, account, error) ||
        !refuse_two_mazes(account, error))
        return false;
    *rules = reader->rules ? reader->rules : guess_rules(account);
    if (!*rules)
        return mb_fail_at(error, mb_first_row(account)->number, 1,
                          "a maze of only '#', 'S' and 'E' fits every rule set: choose one with "
                          "--rules");
    return mb_trim_rows(account, mb_space_is_tile(*rules) ? MB_SPACE_IS_ICE : MB_SPACE_IS_NO_TILE,
                        error);
}

static bool refuse_stray(const mb_ruleset *rules, uint32_t stray, size_t line, size_t column,
                         mb_error *error)
{
    if (stray == '\t' && mb_space_is_tile(&rules->core))
        return mb_fail_at(error, line, column,
                          "a tab could stand for any number of ice tiles: use spaces");
    char tiles[256] = "";
    for (const mb_tile_kind *kind = rules->tiles; kind < rules->tiles + rules->tile_count; kind++)
        if (!kind->is_map_only)
            snprintf(tiles + strlen(tiles), sizeof tiles - strlen(tiles), "%s, ",
                     mb_name_character((uint32_t)kind->character).text);
    return mb_fail_at(error, line, column,
                      "stray character: %s is not a tile under the %s rules, which have %s'S' and "
                      "'E'; --wall or --floor can name it as one",
                      mb_name_character(stray).text, rules->core.name, tiles);
}

/* A letter may be in upper case. */
static const mb_tile_kind *kind_of(const mb_ruleset *rules, uint32_t character)
{
    const bool is_upper = character >= 'A' && character <= 'Z';
    return mb_kind_of_character(rules, is_upper ? character - 'A' + 'a' : character);
}

/* `end_lines` has the lines of the start and the goal, or 0 until they are seen. */
static bool fill_row(const mb_line *row, int32_t y, mb_maze *maze, size_t end_lines[2],
                     mb_error *error)
{
    const mb_ruleset *rules = mb_ruleset_of(maze->rules);
    const uint32_t padding = mb_space_is_tile(maze->rules) ? ' ' : '#';
    mb_span rest = row->text;
    for (int32_t x = 0; x < maze->grid.width; x++) {
        const uint32_t c = rest.length > 0 ? mb_take_character(&rest) : padding;
        const mb_cell cell = mb_cell_at(&maze->grid, (mb_point){x, y});
        const size_t column = row->indent + (size_t)x + 1;
        const bool is_end = is_start(c) || is_goal(c);
        const mb_tile_kind *kind = is_end ? rules->tiles : kind_of(rules, c);
        if (!kind)
            return refuse_stray(rules, c, row->number, column, error);
        if (kind->tile != MB_WALL)
            mb_set_bit(maze->grid.open, cell);
        if (kind->tile == MB_ROUGH)
            mb_set_bit(maze->grid.rough, cell);
        if (!is_end)
            continue;
        if (end_lines[is_goal(c)])
            return mb_fail_at(error, row->number, column,
                              "a second '%c': a maze has one, and the first is on line %zu",
                              (char)c, end_lines[is_goal(c)]);
        end_lines[is_goal(c)] = row->number;
        *(is_goal(c) ? &maze->goal : &maze->start) = cell;
    }
    return true;
}

static bool create_grid(const mb_account *account, mb_arena *arena, mb_maze *maze, mb_error *error)
{
    size_t width = 0, height = 0, widest_line = 0;
    MB_EACH_ROW (row, account) {
        const size_t length = mb_count_characters(row->text);
        widest_line = length > width ? row->number : widest_line;
        width = MB_MAX(width, length);
        height++;
    }
    if (!mb_grid_create(&maze->grid, (int64_t)width, (int64_t)height, arena, error)) {
        error->line = widest_line;
        return false;
    }
    if (!mb_kind_of_tile(mb_ruleset_of(maze->rules), MB_ROUGH))
        return true;
    maze->grid.rough = mb_grid_plane(&maze->grid, arena);
    return maze->grid.rough || mb_fail_memory(error);
}

static void warn_of_short_rows(const mb_reader *reader, const mb_account *account, int32_t width)
{
    size_t count = 0, first_line = 0;
    MB_EACH_ROW (row, account)
        if (mb_count_characters(row->text) < (size_t)width && count++ == 0)
            first_line = row->number;
    if (count > 0)
        mb_warn(reader, first_line, "padded %zu short row%s with %s", count, count == 1 ? "" : "s",
                account->spaces == MB_SPACE_IS_ICE ? "ice" : "wall");
}

static bool read_carefully(const mb_reader *reader, mb_span file, bool needs_ends, mb_maze *maze,
                           mb_error *error)
{
    mb_lines text;
    mb_account account;
    if (!mb_lines_open(&text, reader, file, error) ||
        !mb_find_plain_rows(reader, text, &account, &maze->rules, error))
        return false;
    mb_warn_of_skipped(reader, &account);
    if (!create_grid(&account, reader->arena, maze, error))
        return false;
    size_t end_lines[2] = {0};
    int32_t y = 0;
    MB_EACH_ROW (row, &account)
        if (!fill_row(row, y++, maze, end_lines, error))
            return false;
    if (needs_ends && !(end_lines[0] && end_lines[1]))
        return mb_fail_at(error, mb_first_row(&account)->number, 1,
                          "the maze that begins here has no %s, or give --from and --to",
                          end_lines[0] ? "end 'E': name its mark with --goal"
                                       : "start 'S': name its mark with --start");
    warn_of_short_rows(reader, &account, maze->grid.width);
    return true;
}

static bool has_weights(const mb_reader *reader)
{
    return reader->rules && mb_ruleset_of(reader->rules)->has_weights;
}

static bool refuse_weights(mb_error *error)
{
    return mb_fail(error, MB_BAD_INPUT, "this is no plain grid of weights");
}

bool mb_read_tidy_text(const mb_reader *reader, mb_span file, mb_maze *maze)
{
    *maze = (mb_maze){.turn_cost = MB_DEFAULT_TURN_COST, .facing = MB_EAST};
    if (!has_weights(reader))
        return mb_read_tidy(reader, file, maze) && maze->start && maze->goal;
    const mb_grid *grid = &maze->grid;
    if (!mb_read_plain_weights(file, reader->arena, &maze->grid))
        return false;
    maze->rules = reader->rules;
    maze->start = mb_cell_at(grid, (mb_point){0, 0});
    maze->goal = mb_cell_at(grid, (mb_point){grid->width - 1, grid->height - 1});
    return true;
}

bool mb_read_text(const mb_reader *reader, mb_span file, mb_maze *maze, mb_error *error)
{
    if (mb_read_tidy_text(reader, file, maze))
        return true;
    return has_weights(reader) ? refuse_weights(error)
                               : read_carefully(reader, file, true, maze, error);
}

bool mb_read_plain_grid(const mb_reader *reader, mb_span file, mb_grid *grid, mb_error *error)
{
    if (has_weights(reader))
        return mb_read_plain_weights(file, reader->arena, grid) || refuse_weights(error);
    mb_maze maze = {0};
    const bool ok =
        mb_read_tidy(reader, file, &maze) || read_carefully(reader, file, false, &maze, error);
    *grid = maze.grid;
    return ok;
}
