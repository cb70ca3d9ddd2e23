/* A plain file is in its rule set's own tiles, and a tidy one has only rows, all of one length.
 * The library reads those quickly. Every other file goes this way:
 *
 *   file  ->  sheet (a reader for each format)  ->  board (board.c, with legend.c or cells.c) */
#include "harness/formats/read.h"

#include "harness/formats/board.h"
#include "harness/formats/cells.h"
#include "harness/formats/image.h"
#include "harness/formats/image_reader.h"
#include "harness/formats/legend.h"
#include "harness/formats/readers.h"
#include "harness/formats/unread.h"
#include "maze/formats/plain.h"

/* What a row may have, whatever its tiles are: the usual marks, and the x of ice or of 3x4. */
static const char usual_letters[] = "SEABGPsex ";

/* Gives a blank sheet its text. NUL bytes at the very end are padding. */
static bool decode(sheet *blank, mb_span file, mb_error *error)
{
    mb_lines lines;
    if (!mb_lines_open(&lines, &(mb_reader){blank->arena}, file, error))
        return false;
    while (lines.rest.length > 0 && lines.rest.bytes[lines.rest.length - 1] == '\0')
        lines.rest.length--;
    const mb_span all = lines.rest;
    if (memchr(all.bytes, '\0', all.length))
        return mb_fail_at(error, 1, 1, "%s",
                          is_image(file)
                              ? "this is an image, and only text can be read here"
                              : "this is no text, PNG or PGM, so it cannot be read as a maze");
    char *end = must(mb_allocate(blank->arena, all.length + 2, 1));
    blank->text = end;
    for (mb_span line; mb_lines_next(&lines, &line); *end++ = '\n')
        end = (char *)memcpy(end, line.bytes, line.length) + line.length;
    blank->style.kind = OTHER_TEXT;
    blank->style.lacks_last_newline = all.length == 0 || !strchr("\r\n", all.bytes[all.length - 1]);
    *(end - (all.length > 0 && blank->style.lacks_last_newline)) = '\0';
    expect_tiles(blank, all.length);
    return true;
}

/* From the most particular format to the least. */
static text_reader *const readers[] = {read_rectangle, read_literal, read_plain_lines,
                                       read_matrix,    read_strings, read_lines};

/* A title may look like the start of some format, so a reader that fails does not stop the rest.
 * But the first error stands. */
static bool read_text(const sheet *blank, grid_file *read, mb_error *error)
{
    mb_error later_error;
    *read = (grid_file){0};
    for (size_t i = 0; i < MB_COUNT(readers) && !read->has_cells; i++) {
        sheet grid = *blank;
        if (readers[i](&grid, error) && make_board(&grid, read, error))
            return true;
        error = grid.format ? &later_error : error;
    }
    return false;
}

/* The library takes a comma at the end of each row in silence. */
static bool has_empty_column(mb_span file)
{
    mb_span row = {0};
    mb_lines_next(&(mb_lines){file}, &row);
    return row.length > 0 && row.bytes[row.length - 1] == ',' &&
           memchr(row.bytes, ',', row.length - 1);
}

/* An example of weights needs a board, to show its heaviest. So does a grid whose ends are ignored,
 * since the library would guess rules from them. */
static bool read_tidy(mb_arena *arena, mb_span file, const reading_request *request,
                      grid_file *read)
{
    const mb_ruleset *rules = request->rules;
    const mb_reader reader = {request->maze_arena ? request->maze_arena : arena,
                              rules ? &rules->core : NULL};
    mb_maze maze;
    if (has_legend(&request->named) || request->ignores_ends ||
        (rules && rules->has_weights && (request->is_example || has_empty_column(file))) ||
        !mb_read_tidy_text(&reader, file, &maze))
        return false;
    *read = (grid_file){true, maze, .size = {maze.grid.width, maze.grid.height},
                        .style.lacks_last_newline = !strchr("\r\n", file.bytes[file.length - 1]),
                        .rules = rules ? rules : mb_ruleset_of(maze.rules)};
    return true;
}

static bool read_image_file(mb_arena *arena, mb_span file, reading_request request, grid_file *read,
                            mb_error *error)
{
    sheet grid = {arena, &request};
    if (has_legend(&request.named))
        add_note(&grid, 0, "--wall, --floor, --start and --goal do not apply to an image");
    request.named = (legend){0};
    return read_image(&grid, file, read, error);
}

/* The usual walls and floors, and those of the flags and the rules. */
static const char *certain_tiles(const sheet *blank)
{
    const mb_ruleset *rules = blank->request->rules;
    text tiles = {.arena = blank->arena};
    put(&tiles, rules && mb_space_is_tile(&rules->core) ? "#.*% " : "#.*%");
    for (meaning each = WALL; each <= GOAL; each++)
        for (const char *at = named_as(blank, each); at && *at; at++)
            if (*at != ',')
                put_char(&tiles, *at);
    return string_of(&tiles);
}

bool read_grid_file(mb_arena *arena, mb_span file, const reading_request *request, grid_file *read,
                    mb_error *error)
{
    if (read_tidy(arena, file, request, read))
        return true;
    if (is_image(file))
        return read_image_file(arena, file, *request, read, error);
    sheet blank = {arena, request};
    blank.tiles = (mb_tile_set){certain_tiles(&blank), usual_letters, MB_FEW_OTHER_TILES};
    return decode(&blank, file, error) && check_format_is_read(&blank, error) &&
           read_text(&blank, read, error);
}

bool read_in_alphabet(mb_arena *arena, mb_span file, const mb_alphabet *tiles,
                      const char *rules_name, const reading_request *request, grid_file *read,
                      mb_error *error)
{
    if ((has_legend(&request->named) && !are_tiles_of_cells(tiles)) || is_image(file))
        return mb_fail(error, MB_BAD_INPUT,
                       "the %s rules have their own tiles, so they take no image, and no --wall, "
                       "--floor, --start or --goal",
                       rules_name);
    const char *certain = tiles->characters  ? tiles->characters
                          : tiles->least < 0 ? "-0123456789"
                                             : "0123456789";
    certain = are_tiles_of_cells(tiles) ? format(arena, "%s+- ", certain) : certain;
    sheet blank = {arena, request, {certain, usual_letters, MB_FEW_OTHER_TILES}, tiles, rules_name};
    return decode(&blank, file, error) && check_format_is_read(&blank, error) &&
           read_text(&blank, read, error);
}

bool read_any_grid(mb_arena *arena, mb_span file, const char *name, grid_file *read,
                   mb_error *error)
{
    sheet blank = {
        arena, &(reading_request){.name = name}, {"", "", MB_ANY_OTHER_TILES}, .text = ""};
    if (!decode(&blank, file, error))
        return false;
    if (blank.text[strspn(blank.text, "\n")] == '\0')
        return mb_fail(error, MB_BAD_INPUT, "there is no grid in this file");
    if (!strstr(blank.text, "// ")) /* so no comment, and slashes are tiles */
        blank.tiles.possible = "/";
    return read_text(&blank, read, error);
}
