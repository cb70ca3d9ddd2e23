#include "harness/formats/margins.h"

#include <ctype.h>

#include "maze/base/limits.h"
#include "maze/formats/lines.h"

enum { MOST_LINES = 2 * MB_MAX_SIDE + 1000 };

bool is_named(const sheet *page, char character)
{
    const char *const flags[] = {page->named.wall, page->named.floor, page->named.start,
                                 page->named.goal};
    for (size_t i = 0; i < MB_COUNT(flags); i++)
        if (flags[i] && strchr(flags[i], character))
            return true;
    return false;
}

bool has_any(mb_span line, const char *characters)
{
    for (const char *wanted = characters; *wanted; wanted++)
        if (memchr(line.bytes, *wanted, line.length))
            return true;
    return false;
}

static size_t indent_of(mb_span line)
{
    size_t count = 0;
    while (count < line.length && isblank((uint8_t)line.bytes[count]))
        count++;
    return count;
}

static bool is_blank(mb_span line)
{
    return indent_of(line) == line.length;
}

static mb_span without_first(mb_span line, size_t count)
{
    count = MB_MIN(count, line.length);
    return (mb_span){line.bytes + count, line.length - count};
}

static mb_span without_trailing_blanks(mb_span line)
{
    while (line.length > 0 && isblank((uint8_t)line.bytes[line.length - 1]))
        line.length--;
    return line;
}

/* A row has the letters of the other rows, its marks, and at most one stray. A line that is
 * as long as a row and has a usual tile may be one gone bad. */
static bool is_prose(const sheet *page, mb_span line, mb_span sample_row)
{
    bool is_known[256] = {0};
    for (const char *mark = "SEABGPsex"; *mark; mark++)
        is_known[(uint8_t)*mark] = true;
    for (size_t i = 0; i < sample_row.length; i++)
        is_known[(uint8_t)sample_row.bytes[i]] = true;
    size_t strays = 0;
    for (const char *at = line.bytes; at < line.bytes + line.length; at++) {
        strays += !is_known[(uint8_t)*at] && isalpha((uint8_t)*at) && !is_named(page, *at);
        is_known[(uint8_t)*at] = true;
    }
    return strays >= 2 && !(line.length == sample_row.length && has_any(line, "#.*%"));
}

static void note_once(sheet *page, const char *words)
{
    if (!contains(page->notes, words))
        PUSH(page->arena, page->notes, words);
}

static bool may_have_space_for_floor(const sheet *page, mb_span row)
{
    return page->space_is_named || has_any(row, " ") || !has_any(row, ".0123456789");
}

/* Spaces as wide as a row are a row of floor, unless its floor is something else. */
static bool is_margin(sheet *page, mb_span line, mb_span sample_row, const char *prose_note)
{
    if (is_blank(line))
        return line.length != sample_row.length || !may_have_space_for_floor(page, sample_row);
    const mb_span words = without_first(line, indent_of(line));
    const bool is_fence = mb_starts_with(words, "```") || mb_starts_with(words, "~~~");
    if (!is_fence && !mb_starts_with(words, "sep=") && !is_prose(page, line, sample_row))
        return false;
    note_once(page, is_fence ? "skipped a Markdown fence" : prose_note);
    return true;
}

static void unquote(sheet *page, line_list lines, mb_span sample_row)
{
    if (!mb_starts_with(sample_row, "> ") || is_named(page, '>'))
        return;
    EACH (line, lines)
        if (mb_starts_with(*line, ">"))
            *line = without_first(*line, 2);
    note_once(page, "skipped the > before each row");
}

static void drop_double_spacing(sheet *page, line_list *rows)
{
    for (size_t i = 0; i < rows->count; i++)
        if ((rows->items[i].length == 0) != (i % 2 == 1) || rows->count < 5)
            return;
    rows->count = rows->count / 2 + 1;
    for (size_t i = 0; i < rows->count; i++)
        rows->items[i] = rows->items[2 * i];
    note_once(page, "skipped the blank line after each row");
}

/* The middle one of those that are not blank; or NULL. */
static const mb_span *middle_line(line_list lines)
{
    size_t filled = 0, seen = 0;
    EACH (line, lines)
        filled += !is_blank(*line);
    EACH (line, lines)
        if (!is_blank(*line) && seen++ == filled / 2)
            return line;
    return NULL;
}

bool find_rows(sheet *page, mb_span body, line_list *rows, mb_error *error)
{
    *rows = (line_list){0};
    for (const char *at = body.bytes, *const end = at + body.length; at < end;) {
        const char *line_end = memchr(at, '\n', (size_t)(end - at));
        if (rows->count == MOST_LINES)
            return fail_in(page, at, error, "too many lines: the limit is %d rows", MB_MAX_SIDE);
        PUSH(page->arena, *rows, (mb_span){at, (size_t)((line_end ? line_end : end) - at)});
        at = line_end ? line_end + 1 : end;
    }
    const mb_span *sample = middle_line(*rows);
    if (!sample)
        return fail_in(page, body.bytes, error, "the file is empty: there is no maze in it");
    unquote(page, *rows, *sample);
    while (rows->items < sample &&
           is_margin(page, *rows->items, *sample, "skipped a title above the maze"))
        *rows = (line_list){rows->items + 1, rows->count - 1};
    while (&rows->items[rows->count - 1] > sample &&
           is_margin(page, rows->items[rows->count - 1], *sample, "skipped text below the maze"))
        rows->count--;
    drop_double_spacing(page, rows);
    return true;
}

/* The first row may lack the indent of the others, as it does after the quote that opens a literal.
 */
static size_t common_indent(line_list rows, bool *spares_first)
{
    size_t indent = SIZE_MAX;
    for (size_t i = 1; i < rows.count; i++)
        indent = MB_MIN(indent, indent_of(rows.items[i]));
    const mb_span first = without_trailing_blanks(rows.items[0]);
    *spares_first = rows.count > 2 && indent > 0 && indent_of(first) == 0 &&
                    first.length + indent == without_trailing_blanks(rows.items[1]).length;
    return *spares_first ? indent : MB_MIN(indent, indent_of(rows.items[0]));
}

static bool all_end_in_space(line_list rows)
{
    EACH (row, rows)
        if (row->length == 0 || row->bytes[row->length - 1] != ' ')
            return false;
    return true;
}

void trim_rows(sheet *page, line_list rows, bool space_is_tile)
{
    bool spares_first = false;
    const size_t indent = common_indent(rows, &spares_first);
    if (space_is_tile && !spares_first) {
        if (!page->has_own_tiles && (indent > 0 || all_end_in_space(rows)))
            note_once(page, format(page->arena,
                                   "every row %s with a space, which counts as floor; remove them "
                                   "if they are no part of the maze",
                                   indent > 0 ? "begins" : "ends"));
        return;
    }
    EACH (row, rows) {
        if (!spares_first || row != rows.items)
            *row = without_first(*row, indent);
        if (!space_is_tile)
            *row = without_trailing_blanks(*row);
    }
    if (indent > 0)
        note_once(page, "skipped the indentation of the rows");
}
