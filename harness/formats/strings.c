/* A maze in the strings of a program: one literal of many lines; or strings on one line each, in a
 * list or joined by +, in which \n also ends a row. */
#include "harness/formats/sheet.h"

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

const char *find_literal(const char *file)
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

bool read_literal(sheet *page, const char *start, mb_error *error)
{
    const char *body = start + delimiter_length(start), *end = end_of_literal(start);
    body += strncmp(body, "\\\n", 2) == 0 ? 2 : *body == '\n';
    end -= end > body && end[-1] == '\n';
    if (!read_lines(page, (mb_span){body, (size_t)(end - body)}, error))
        return false;
    const char *second = find_literal(end_of_literal(start) + delimiter_length(start));
    if (second)
        return fail_in(page, second, error, "a second string begins here; put one in each file");
    page->form = format(page->arena, "a string literal of %s", page->form);
    page->style.head = copy_span(page->arena, (mb_span){page->text, (size_t)(body - page->text)});
    page->style.tail =
        copy_span(page->arena, (mb_span){end, strlen(end) - !page->style.lacks_last_newline});
    page->style.is_pasted = true;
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

const char *find_strings(const char *file)
{
    for (const char *at = file; (at = strpbrk(at, "\"'"));) {
        const char *end = end_of_string(at);
        if (!end) {
            at++;
            continue;
        }
        const char *next = after_string(end), *next_end = *next == *at ? end_of_string(next) : NULL;
        const bool is_key = end[1 + strspn(end + 1, " ")] == ':';
        const bool has_sibling = next_end && next_end[1] != ':';
        if (!is_key && is_first_in_list(file, at))
            return at;
        if (!is_key && (has_sibling || next_break(at, end) < end))
            return is_cell_of_csv(at, end) ? NULL : at;
        at = next;
    }
    return NULL;
}

bool read_strings(sheet *page, const char *start, mb_error *error)
{
    const bool is_list = is_first_in_list(page->text, start);
    const char *at = start;
    while (*at == *start) {
        const char *end = end_of_string(at);
        if (!end)
            return fail_in(page, at, error, "this string is not closed");
        for (const char *row = at + 1; row < end;) {
            const char *row_end = next_break(row, end);
            add_characters(page, (mb_span){row, (size_t)(row_end - row)});
            if ((row_end > row || page->rows.count > 0) && !finish_row(page, row, error))
                return false;
            row = row_end < end ? row_end + 2 : end;
        }
        at = after_string(end);
    }
    if (is_list && *at != ']' && *at != '}')
        return fail_in(page, *at ? at : start, error, "%s",
                       *at ? "expected another row of the list, or its end"
                           : "the list that begins here is not closed");
    page->form = is_list ? "a list of rows" : "a string literal";
    page->style.is_pasted = !is_list;
    finish_sheet(page, "", is_list ? format(page->arena, "%c, %c", *start, *start) : "\\n");
    return true;
}
