#include "harness/formats/read.h"

#include <ctype.h>

#include "harness/formats/image.h"
#include "harness/formats/legend.h"
#include "maze/formats/lines.h"

static const char *find_lines(const char *file)
{
    return file;
}

static bool read_all_lines(sheet *page, const char *start, mb_error *error)
{
    return read_lines(page, span_from(start), error);
}

/* From the most particular form to the least. */
static const struct {
    const char *(*find)(const char *file);
    bool (*read)(sheet *page, const char *start, mb_error *error);
} readers[] = {{find_literal, read_literal},
               {find_matrix, read_matrix},
               {find_strings, read_strings},
               {find_lines, read_all_lines}};

/* Formats that are known and not read, each with two things that all its files have. */
static const struct {
    const char *signs[2], *refusal;
} strangers[] = {
    {{"<map", "<layer"},
     "Tiled maps (TMX) are not read: export a layer as CSV, and name its walls with --wall"},
    {{"---", "|   "},
     "mazes with walls between their cells, as in micromouse files, are not read: a wall must "
     "be a tile. To read each character as one, use --wall 'o+-|'"},
    {{"\u2500", "\u2502"},
     "mazes of box-drawing lines are not read: a wall must be a tile. To read each character as "
     "one, use --floor ' ' and name the lines with --wall"},
};

static void name_stranger(const sheet *page, grid_file *read, mb_error *error)
{
    for (size_t i = 0; i < MB_COUNT(strangers) && !page->named.wall; i++)
        if (strstr(page->text, strangers[i].signs[0]) &&
            strstr(page->text, strangers[i].signs[1])) {
            fail_in(page, strstr(page->text, strangers[i].signs[0]), error, "%s",
                    strangers[i].refusal);
            read->looks_plain = false;
        }
}

static bool decode(sheet *page, mb_span file, mb_error *error)
{
    mb_lines lines;
    if (!mb_lines_open(&lines, &(mb_reader){page->arena}, file, error))
        return false;
    const mb_span all = lines.rest;
    if (memchr(all.bytes, '\0', all.length))
        return mb_fail_at(error, 1, 1,
                          "this is no text, PNG or PGM, so it cannot be read as a maze");
    char *end = must(mb_allocate(page->arena, all.length + 2, 1));
    page->text = end;
    for (mb_span line; mb_lines_next(&lines, &line); *end++ = '\n')
        end = (char *)memcpy(end, line.bytes, line.length) + line.length;
    page->style.kind = OTHER_TEXT;
    page->style.lacks_last_newline = all.length == 0 || !strchr("\r\n", all.bytes[all.length - 1]);
    *(end - (all.length > 0 && page->style.lacks_last_newline)) = '\0';
    return true;
}

/* A title may look like the start of some form, so each is tried. The first one's error stands. */
static bool read_text(sheet blank, const reading_request *request, grid_file *read, mb_error *error)
{
    expect_tiles(&blank, strlen(blank.text));
    size_t tries = 0;
    for (size_t i = 0; i < MB_COUNT(readers); i++) {
        const char *start = readers[i].find(blank.text);
        if (!start)
            continue;
        sheet page = blank;
        grid_file tried = {0};
        mb_error *told = tries++ == 0 ? error : &(mb_error){0};
        const bool is_bare = readers[i].find == find_lines;
        const bool has_rows = readers[i].read(&page, start, told);
        const bool ok = has_rows && make_board(&page, request, &tried, told);
        tried.looks_plain = is_bare && !page.has_words &&
                            (tried.looks_plain ||
                             (!has_rows && strchr(blank.text, 'S') && strchr(blank.text, 'E')));
        if (ok || tries == 1)
            *read = tried;
        if (ok)
            return true;
    }
    name_stranger(&blank, read, error);
    return false;
}

static bool read_with_legend(mb_arena *arena, mb_span file, const reading_request *request,
                             grid_file *read, mb_error *error)
{
    const legend *named = &request->named;
    sheet page = {arena, "", *named};
    page.space_is_named = (named->floor && strchr(named->floor, ' ')) ||
                          (named->wall && strchr(named->wall, ' ')) ||
                          (request->rules && mb_space_is_tile(&request->rules->core));

    if (!is_image(file))
        return decode(&page, file, error) && read_text(page, request, read, error);
    if (has_legend(named))
        PUSH(arena, page.notes, "--wall, --floor, --start and --goal do not apply to an image");
    page.named = (legend){0};
    const bool ok = read_image(&page, file, error) && make_board(&page, request, read, error);
    read->looks_plain = false;
    return ok;
}

/* Whether it begins with a size, or has the quotes of a literal near its start. The plain reader
 * might take those for a title. */
static bool may_be_wrapped(mb_span file)
{
    char head[512] = "";
    memcpy(head, file.bytes, MB_MIN(file.length, sizeof head - 1));
    const char *first = head + strspn(head, "\xef\xbb\xbf \r\n");
    return isdigit((uint8_t)*first) || strpbrk(head, "`\"'");
}

static bool finish_reading(mb_arena *arena, const char *name, grid_file *read)
{
    read->size = (extent){read->board.width, read->board.height};
    EACH (each, read->notes)
        *each = format(arena, "%s: note: %s", name ? name : "", *each);
    return true;
}

typedef struct warnings {
    mb_arena *arena;
    const char *name;
    strings notes;
} warnings;

static void keep_warning(void *context, size_t line, const char *message)
{
    warnings *self = context;
    PUSH(self->arena, self->notes,
         format(self->arena, "%s:%zu: note: %s", self->name, line, message));
}

bool read_grid_file(mb_arena *arena, mb_span file, const reading_request *request, grid_file *read,
                    mb_error *error)
{
    const mb_ruleset *rules = request->rules;
    const bool has_weights = rules && rules->has_weights;
    warnings told = {arena, request->name ? request->name : ""};
    const mb_reader reader = {request->maze_arena ? request->maze_arena : arena,
                              rules ? &rules->core : NULL, keep_warning, &told};
    const bool may_be_plain = !has_legend(&request->named) && !(has_weights && request->is_example);
    mb_maze maze;
    const bool is_plain = may_be_plain && mb_read_text(&reader, file, &maze, error);
    *read = (grid_file){0};
    if (!is_plain || (!has_weights && may_be_wrapped(file))) {
        mb_error refusal;
        const bool ok = read_with_legend(arena, file, request, read, &refusal);
        if (ok && (!is_plain || read->style.is_pasted || read->style.size != NO_SIZE))
            return finish_reading(arena, request->name, read);
        if (!ok && (!may_be_plain || has_weights || !read->looks_plain || request->from.is_given))
            *error = refusal;
    }
    if (is_plain)
        *read =
            (grid_file){true,
                        maze,
                        .size = {maze.grid.width, maze.grid.height},
                        .style.lacks_last_newline = !strchr("\r\n", file.bytes[file.length - 1]),
                        .notes = told.notes,
                        .rules = rules ? rules : mb_ruleset_of(maze.rules)};
    return is_plain;
}

bool read_in_alphabet(mb_arena *arena, mb_span file, const mb_alphabet *tiles,
                      const char *rules_name, const reading_request *request, grid_file *read,
                      mb_error *error)
{
    *read = (grid_file){0};
    if (has_legend(&request->named) || is_image(file))
        return mb_fail(error, MB_BAD_INPUT,
                       "the %s rules have their own tiles, so they take no image, and no --wall, "
                       "--floor, --start or --goal",
                       rules_name);
    const char *floor = tiles->characters ? tiles->characters : "0";
    sheet page = {arena,
                  "",
                  {.floor = floor},
                  strchr(floor, ' ') != NULL,
                  true,
                  .tiles = tiles,
                  .rules_name = rules_name};
    return decode(&page, file, error) && read_text(page, request, read, error) &&
           finish_reading(arena, request->name, read);
}

bool read_any_grid(mb_arena *arena, mb_span file, const char *name, grid_file *read,
                   mb_error *error)
{
    *read = (grid_file){0};
    sheet page = {arena, "", {.floor = ""}, .has_own_tiles = true};
    if (!decode(&page, file, error))
        return false;
    if (!is_rectangle(page.text) && page.text[strspn(page.text, " \t\n")] == '\0')
        return mb_fail(error, MB_BAD_INPUT, "there is no grid in this file");
    if (!is_rectangle(page.text))
        return read_text(page, &(reading_request){0}, read, error) &&
               finish_reading(arena, name, read);
    expect_tiles(&page, strlen(page.text));
    return read_rectangle(&page, error) && make_board_of_symbols(&page, read, error) &&
           finish_reading(arena, name, read);
}
