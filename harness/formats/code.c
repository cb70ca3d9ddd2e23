
#include "harness/formats/readers.h"

static const char openers[] = "[{(", closers[] = "]})", blanks[] = " \t\n";

/* What follows the end, short of the last newline, is the style's tail. */
static void keep_tail(sheet *grid, const char *end)
{
    const char *last = strchr(grid->text, '\0') - !grid->style.lacks_last_newline;
    grid->style.tail =
        end && end < last ? copy_span(grid->arena, (mb_span){end, (size_t)(last - end)}) : "";
}

/* A single row or column shows no separator. */
static void finish_style(sheet *grid, const char *between_tiles, const char *between_rows)
{
    file_style *style = &grid->style;
    style->between_tiles = style->between_tiles ? style->between_tiles : between_tiles;
    style->between_rows = style->between_rows ? style->between_rows : between_rows;
    keep_tail(grid, grid->last_end);
}

static char closer_of(char opener)
{
    return closers[strchr(openers, opener) - openers];
}

static bool is_comment(const char *at)
{
    return *at == '#' || strncmp(at, "//", 2) == 0 || strncmp(at, "--", 2) == 0;
}

/* Past blanks, commas and comments, and what Rust and Java put before a row. */
static const char *after_gap(const char *at)
{
    for (;;) {
        at += strspn(at, " \t\n,;");
        const char *comment_end = strncmp(at, "/*", 2) == 0 ? strstr(at, "*/") : NULL;
        if (strncmp(at, "/*", 2) == 0)
            at = comment_end ? comment_end + 2 : strchr(at, '\0');
        else if (is_comment(at))
            at += strcspn(at, "\n");
        else if (strncmp(at, "vec!", 4) == 0 || strncmp(at, "new int[]", 9) == 0)
            at += *at == 'v' ? 4 : 9;
        else
            return at;
    }
}

/* Whether a row opens here: no other bracket comes before its own closes, and it has a tile. */
static bool opens_row(const char *at)
{
    const char *inside = at + 1 + strspn(at + 1, blanks),
               *end = inside + strcspn(inside, "[{(:]})");
    return end > inside && *end == closer_of(*at);
}

/* Whether a row opens here, and another follows it. */
static bool opens_rows(const char *at)
{
    return opens_row(at) && *after_gap(strchr(at, closer_of(*at)) + 1) == *at;
}

/* The bracket round its rows; or where they have none, the first row, which then begins a line. */
static const char *find_matrix(const char *file)
{
    const char *line_start = after_gap(file);
    for (const char *at = line_start; (at = strpbrk(at, "[{(\n"));) {
        const char *next = after_gap(at + 1);
        if (*at == '\n')
            line_start = next;
        else if ((*next == *at && opens_row(next)) || (at == line_start && opens_rows(at)))
            return at;
        at = next;
    }
    return NULL;
}

static mb_span tile_at(const char *at)
{
    const char *quote_end = *at == '"' || *at == '\'' ? strchr(at + 1, *at) : NULL;
    return (mb_span){at, quote_end ? (size_t)(quote_end - at) + 1 : strcspn(at, " \t\n,[{(]})")};
}

/* Leaves `at` after the row. */
static bool read_row(sheet *grid, const char **at, mb_error *error)
{
    const char *const start = (*at)++;
    while (*(*at += strspn(*at, blanks)) != closer_of(*start)) {
        const mb_span tile = tile_at(*at);
        if (tile.length == 0)
            return fail_in(grid, **at ? *at : start, error, "%s",
                           **at == ',' ? "a comma with no tile before it"
                                       : "this row of the matrix is not closed");
        if (strncmp(tile.bytes, "...", 3) == 0)
            return fail_in(grid, *at, error, "the matrix is cut short by '...': print all of it");
        add_tile(grid, tile);
        *at += tile.length + strspn(*at + tile.length, blanks);
        *at += **at == ',';
    }
    ++*at;
    return finish_row(grid, start, error);
}

bool read_matrix(sheet *grid, mb_error *error)
{
    const char *start = find_matrix(grid->text);
    if (!start)
        return false;
    const char opener = *start, *at = after_gap(start + 1);
    const bool is_enclosed = *at == opener;
    grid->format = "a matrix in brackets";
    grid->has_words = true;
    for (at = is_enclosed ? at : start; *at == opener; at = after_gap(at))
        if (!read_row(grid, &at, error))
            return false;
    if (is_enclosed ? *at != closer_of(opener) : strpbrk(at, openers) != NULL)
        return fail_in(grid, *at ? at : start, error, "%s",
                       *at ? "expected another row of the matrix, or its end"
                           : "the matrix that begins here is not closed");
    const char *second = find_matrix(at);
    if (second)
        return fail_in(grid, second, error, "a second matrix begins here; put one in each file");
    finish_style(grid, ", ", format(grid->arena, "%c, %c", closer_of(opener), opener));
    return true;
}

static size_t delimiter_length(const char *at)
{
    if (*at == '`')
        return at[1] != '`';
    return at[1] == *at && at[2] == *at ? 3 : 0;
}

static const char *end_of_literal(const char *start)
{
    char delimiter[4] = "";
    const size_t length = delimiter_length(start);
    return strstr(start + length, memcpy(delimiter, start, length));
}

static const char *find_literal(const char *file)
{
    for (const char *at = file; (at = strpbrk(at, "`\"'"));) {
        if (delimiter_length(at) == 0) {
            at += *at == '`' ? strspn(at, "`") : 1; /* those are a Markdown fence */
            continue;
        }
        const char *end = end_of_literal(at);
        if (!end || memchr(at, '\n', (size_t)(end - at)))
            return end ? at : NULL;
        at = end + delimiter_length(at);
    }
    return NULL;
}

bool read_literal(sheet *grid, mb_error *error)
{
    const char *start = find_literal(grid->text);
    if (!start)
        return false;
    const char *body = start + delimiter_length(start), *end = end_of_literal(start);
    body += strncmp(body, "\\\n", 2) == 0 ? 2 : *body == '\n';
    end -= end > body && end[-1] == '\n';
    if (!read_lines_in(grid, (mb_span){body, (size_t)(end - body)}, error))
        return false;
    const char *second = find_literal(end_of_literal(start) + delimiter_length(start));
    if (second)
        return fail_in(grid, second, error, "a second string begins here; put one in each file");
    grid->format = format(grid->arena, "a string literal of %s", grid->format);
    grid->style.is_pasted = true;
    grid->style.head = copy_span(grid->arena, (mb_span){grid->text, (size_t)(body - grid->text)});
    keep_tail(grid, end);
    return true;
}

/* The closing quote, or NULL if this line has none. */
static const char *end_of_string(const char *start)
{
    const char *end = start + 1 + strcspn(start + 1, *start == '"' ? "\"\n" : "'\n");
    return *end == *start ? end : NULL;
}

static const char *after_string(const char *end)
{
    const char *at = end + 1 + strspn(end + 1, " \t\n,+\\");
    while (strncmp(at, "//", 2) == 0 || strncmp(at, "# ", 2) == 0 || strncmp(at, "--", 2) == 0) {
        at += strcspn(at, "\n");
        at += strspn(at, " \t\n,+");
    }
    return at;
}

static bool is_first_in_list(const char *file, const char *at)
{
    while (at > file && strchr(" \t\n", at[-1]))
        at--;
    return at > file && strchr("[{", at[-1]);
}

/* The next \n before the end, or the end. */
static const char *next_break(const char *at, const char *end)
{
    while (at < end && strncmp(at, "\\n", 2) != 0)
        at++;
    return at;
}

/* Whether another string follows on the same line, after a separator. */
static bool is_cell_of_csv(const char *start, const char *end)
{
    return (end[1] == ',' || end[1] == ';' || end[1] == '\t') &&
           end[2 + strspn(end + 2, " ")] == *start;
}

static const char *find_strings(const char *file)
{
    for (const char *at = file; (at = strpbrk(at, "\"'"));) {
        const char *end = end_of_string(at);
        if (!end) {
            at++;
            continue;
        }
        const char *next = after_string(end), *next_end = *next == *at ? end_of_string(next) : NULL;
        const bool is_label = end[1 + strspn(end + 1, " ")] == ':';
        const bool has_sibling = next_end && next_end[1] != ':';
        if (!is_label && is_first_in_list(file, at))
            return at;
        if (!is_label && (has_sibling || next_break(at, end) < end))
            return is_cell_of_csv(at, end) ? NULL : at;
        at = next;
    }
    return NULL;
}

bool read_strings(sheet *grid, mb_error *error)
{
    const char *start = find_strings(grid->text);
    if (!start)
        return false;
    const bool is_list = is_first_in_list(grid->text, start);
    grid->format = is_list ? "a list of rows" : "a string literal";
    const char *at = start;
    while (*at == *start) {
        const char *end = end_of_string(at);
        if (!end)
            return fail_in(grid, at, error, "this string is not closed");
        for (const char *row = at + 1; row < end;) {
            const char *row_end = next_break(row, end);
            add_characters(grid, (mb_span){row, (size_t)(row_end - row)});
            if ((row_end > row || grid->rows.count > 0) && !finish_row(grid, row, error))
                return false;
            row = row_end < end ? row_end + 2 : end;
        }
        at = after_string(end);
    }
    if (is_list && *at != ']' && *at != '}')
        return fail_in(grid, *at ? at : start, error, "%s",
                       *at ? "expected another row of the list, or its end"
                           : "the list that begins here is not closed");
    grid->style.is_pasted = !is_list;
    finish_style(grid, "", is_list ? format(grid->arena, "%c, %c", *start, *start) : "\\n");
    return true;
}
