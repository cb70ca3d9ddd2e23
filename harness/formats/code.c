#include "harness/formats/readers.h"

#include "harness/formats/statements.h"
#include "harness/formats/surroundings.h"
#include "harness/support/spans.h"

static const char openers[] = "[{(", closers[] = "]})", blanks[] = " \t\n";

/* Code that is copied from a web page is often indented with non-breaking spaces. */
static void make_spaces_plain(sheet *grid)
{
    if (!strpbrk(grid->text, "\xa0\xaf"))
        return;
    text plain = {.arena = grid->arena};
    for (mb_span rest = span_from(grid->text); rest.length > 0;) {
        const char *at = rest.bytes;
        if (mb_take_character(&rest) == ' ')
            put_char(&plain, ' ');
        else
            put_bytes(&plain, at, (size_t)(rest.bytes - at));
    }
    grid->text = string_of(&plain);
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

/* Past blanks, commas and comments, and what Rust and Java put before a row. */
static const char *after_gap(const char *at)
{
    for (;;) {
        at += strspn(at, " \t\n,;");
        const char *comment_end = strncmp(at, "/*", 2) == 0 ? strstr(at, "*/") : NULL;
        if (strncmp(at, "/*", 2) == 0)
            at = comment_end ? comment_end + 2 : strchr(at, '\0');
        else if (begins_comment(at))
            at += strcspn(at, "\n");
        else if (strncmp(at, "vec!", 4) == 0 || strncmp(at, "new int[]", 9) == 0)
            at += *at == 'v' ? 4 : 9;
        else
            return at;
    }
}

/* Passes over what lies between two rows. A comment may be a row that is left out, so the first
 * gets a note. */
static const char *pass_gap(sheet *grid, const char *start, const char *end, bool *has_told)
{
    const char *comment = start;
    while (comment < end && !begins_comment(comment))
        comment++;
    if (comment < end && !*has_told)
        add_note(grid, line_of(grid, comment), "skipped comments among the rows");
    *has_told |= comment < end;
    return end;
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

/* Two pairs after a matrix are no second one, since they may be its ends. */
static const char *find_second_matrix(const sheet *grid, const char *after)
{
    const char *second = find_matrix(after);
    const char *end = second && !takes_any_tile(grid) ? end_of_pair(second) : NULL;
    end = end ? end_of_pair(after_gap(end)) : NULL;
    return end && *after_gap(end) != *second ? find_matrix(end) : second;
}

bool read_matrix(sheet *grid, mb_error *error)
{
    make_spaces_plain(grid);
    const char *start = find_matrix(grid->text);
    if (!start)
        return false;
    const char opener = *start, *at = after_gap(start + 1);
    const bool is_enclosed = *at == opener;
    grid->format = "a matrix in brackets";
    grid->has_words = true;
    bool has_told = false;
    for (at = is_enclosed ? pass_gap(grid, start, at, &has_told) : start; *at == opener;
         at = pass_gap(grid, at, after_gap(at), &has_told))
        if (!read_row(grid, &at, error))
            return false;
    if (is_enclosed ? *at != closer_of(opener) : strpbrk(at, openers) != NULL)
        return fail_in(grid, *at ? at : start, error, "%s",
                       *at ? "expected another row of the matrix, or its end"
                           : "the matrix that begins here is not closed");
    const char *second = find_second_matrix(grid, at);
    if (second)
        return fail_in(grid, second, error, "a second matrix begins here; put one in each file");
    finish_style(grid, ", ", format(grid->arena, "%c, %c", closer_of(opener), opener));
    if (grid->symbols.count == 0)
        return true;
    const char *end = is_enclosed ? at : strchr(grid->last_end, closer_of(opener));
    return read_around_code(grid, start, end + 1, error);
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
    grid->style.is_pasted = true;
    if (!read_lines_in(grid, span_between(body, end), error))
        return false;
    const char *after = end_of_literal(start) + delimiter_length(start),
               *second = find_literal(after);
    if (second)
        return fail_in(grid, second, error, "a second string begins here; put one in each file");
    grid->format = format(grid->arena, "a string literal of %s", grid->format);
    grid->style.head = text_between(grid, grid->text, body);
    keep_tail(grid, end);
    return read_around_code(grid, start, after, error);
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

/* The length of the \n or \r\n that is spelt out here; or 0. */
static size_t break_length(const char *at)
{
    return strncmp(at, "\\r\\n", 4) == 0 ? 4 : strncmp(at, "\\n", 2) == 0 ? 2 : 0;
}

/* The next one before the end, or the end. */
static const char *next_break(const char *at, const char *end)
{
    while (at < end && break_length(at) == 0)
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
    make_spaces_plain(grid);
    const char *start = find_strings(grid->text);
    if (!start)
        return false;
    const bool is_list = is_first_in_list(grid->text, start);
    grid->format = is_list ? "a list of rows" : "a string literal";
    const char *at = start, *end = start;
    bool has_told = false;
    while (*at == *start) {
        end = end_of_string(at);
        if (!end)
            return fail_in(grid, at, error, "this string is not closed");
        for (const char *row = at + 1; row < end;) {
            const char *row_end = next_break(row, end);
            add_characters(grid, span_between(row, row_end));
            if ((row_end > row || grid->rows.count > 0) && !finish_row(grid, row, error))
                return false;
            row = row_end < end ? row_end + break_length(row_end) : end;
        }
        at = pass_gap(grid, end, after_string(end), &has_told);
    }
    if (is_list && *at != ']' && *at != '}')
        return fail_in(grid, *at ? at : start, error, "%s",
                       *at ? "expected another row of the list, or its end"
                           : "the list that begins here is not closed");
    grid->style.is_pasted = !is_list;
    finish_style(grid, "", is_list ? format(grid->arena, "%c, %c", *start, *start) : "\\n");
    return grid->symbols.count == 0 || read_around_code(grid, start, end + 1, error);
}
