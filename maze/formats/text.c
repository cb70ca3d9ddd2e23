/* Turns the rows of a text maze into a grid. */
#include <stdio.h>
#include <string.h>

#include "maze/base/bits.h"
#include "maze/formats/lines.h"
#include "maze/formats/page.h"
#include "maze/formats/plain.h"
#include "maze/formats/tidy.h"
#include "maze/ruleset.h"

static size_t leading_blanks(mb_span text)
{
    size_t count = 0;
    for (uint32_t c = ' '; text.length > 0 && (c == ' ' || c == '\t');) {
        c = mb_take_character(&text);
        count += c == ' ' || c == '\t';
    }
    return count;
}

static size_t common_indent(const mb_page *page)
{
    size_t indent = mb_space_is_tile(page->rules) ? 0 : SIZE_MAX;
    for (size_t y = 0; y < page->row_count && indent > 0; y++) {
        const size_t blanks = leading_blanks(page->rows[y].text);
        indent = MB_MIN(indent, blanks);
    }
    return indent;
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

static bool fill_row(const mb_page *page, size_t y, size_t indent, mb_maze *maze, mb_error *error)
{
    const mb_ruleset *rules = mb_ruleset_of(page->rules);
    const uint32_t padding = mb_space_is_tile(page->rules) ? ' ' : '#';
    const mb_row *row = &page->rows[y];
    mb_span rest = row->text;
    for (size_t i = 0; i < indent; i++)
        mb_take_character(&rest);
    for (int32_t x = 0; x < maze->grid.width; x++) {
        const uint32_t c = rest.length > 0 ? mb_take_character(&rest) : padding;
        const mb_cell cell = mb_cell_at(&maze->grid, (mb_point){x, (int32_t)y});
        const size_t column = indent + (size_t)x + 1;
        const bool is_start = c == 'S' || c == 's', is_end = is_start || c == 'E' || c == 'e';
        const mb_tile_kind *kind = is_end ? rules->tiles : kind_of(rules, c);
        if (!kind)
            return refuse_stray(rules, c, row->line, column, error);
        if (kind->tile != MB_WALL)
            mb_set_bit(maze->grid.open, cell);
        if (kind->tile == MB_ROUGH)
            mb_set_bit(maze->grid.rough, cell);
        if (!is_end)
            continue;
        mb_cell *end = is_start ? &maze->start : &maze->goal;
        if (*end)
            return mb_fail_at(error, row->line, column,
                              "a second '%c': a maze has one, and the first is on line %zu",
                              (char)c, page->rows[mb_point_of(&maze->grid, *end).y].line);
        *end = cell;
    }
    return true;
}

static void warn_of_short_rows(const mb_reader *reader, const mb_page *page, size_t full_length)
{
    size_t count = 0, first_line = 0;
    for (size_t y = page->row_count; y-- > 0;)
        if (page->rows[y].length < full_length) {
            count++;
            first_line = page->rows[y].line;
        }
    if (count > 0)
        mb_warn(reader, first_line, "padded %zu short row%s with %s", count, count == 1 ? "" : "s",
                mb_space_is_tile(page->rules) ? "ice" : "wall");
}

static bool read_carefully(const mb_reader *reader, mb_span file, bool needs_ends, mb_maze *maze,
                           mb_error *error)
{
    mb_page page;
    if (!mb_find_rows(reader, file, &page, error))
        return false;
    const size_t indent = common_indent(&page);
    const mb_row *longest = page.rows;
    for (size_t y = 0; y < page.row_count; y++)
        if (page.rows[y].length > longest->length)
            longest = &page.rows[y];
    if (!mb_grid_create(&maze->grid, (int64_t)(longest->length - indent), (int64_t)page.row_count,
                        reader->arena, error)) {
        error->line = longest->line;
        return false;
    }
    if (mb_kind_of_tile(mb_ruleset_of(page.rules), MB_ROUGH)) {
        maze->grid.rough = mb_grid_plane(&maze->grid, reader->arena);
        if (!maze->grid.rough)
            return mb_fail_memory(error);
    }

    maze->rules = page.rules;
    maze->start = maze->goal = 0; /* in the margin, so it means "not seen" */
    for (size_t y = 0; y < page.row_count; y++)
        if (!fill_row(&page, y, indent, maze, error))
            return false;
    if (needs_ends && !(maze->start && maze->goal))
        return mb_fail_at(error, page.rows[0].line, 1,
                          "the maze that begins here has no %s, or give --from and --to",
                          maze->start ? "end 'E': name its mark with --goal"
                                      : "start 'S': name its mark with --start");
    if (indent > 0)
        mb_warn(reader, page.rows[0].line, "skipped the indentation common to all rows");
    warn_of_short_rows(reader, &page, longest->length);
    return true;
}

bool mb_read_text(const mb_reader *reader, mb_span file, mb_maze *maze, mb_error *error)
{
    *maze = (mb_maze){.turn_cost = MB_DEFAULT_TURN_COST, .facing = MB_EAST};
    if (!reader->rules || !mb_ruleset_of(reader->rules)->has_weights)
        return (mb_read_tidy(reader, file, maze) && maze->start && maze->goal) ||
               read_carefully(reader, file, true, maze, error);
    const mb_grid *grid = &maze->grid;
    if (!mb_read_plain_grid(reader, file, &maze->grid, error))
        return false;
    maze->rules = reader->rules;
    maze->start = mb_cell_at(grid, (mb_point){0, 0});
    maze->goal = mb_cell_at(grid, (mb_point){grid->width - 1, grid->height - 1});
    return true;
}

bool mb_read_plain_grid(const mb_reader *reader, mb_span file, mb_grid *grid, mb_error *error)
{
    if (mb_ruleset_of(reader->rules)->has_weights)
        return mb_read_plain_weights(file, reader->arena, grid) ||
               mb_fail(error, MB_BAD_INPUT, "this is no plain grid of weights");
    mb_maze maze = {0};
    const bool ok =
        mb_read_tidy(reader, file, &maze) || read_carefully(reader, file, false, &maze, error);
    *grid = maze.grid;
    return ok;
}
