#include "harness/options/ini.h"

#include <ctype.h>

#include "harness/support/spans.h"
#include "maze/formats/lines.h"

enum { LONGEST_LINE = 65536, MOST_SECTIONS = 1000 };

/* Where a comment begins, which is at one of these marks after a space; or else the end. */
static const char *find_comment(const char *string, const char *marks)
{
    const char *at = string;
    while (*at && !(at > string && isspace((uint8_t)at[-1]) && strchr(marks, *at)))
        at++;
    return at;
}

static bool add_section(mb_arena *arena, const char *line, size_t number, ini_file *sections,
                        mb_error *error)
{
    const char *close = strchr(line, ']');
    if (!close)
        return mb_fail_at(error, number, strlen(line), "this heading has no ']'");
    const mb_span name = mb_trim(span_between(line + 1, close));
    const mb_span after = mb_trim(span_from(close + 1));
    if (name.length == 0 || (after.length > 0 && !strchr(";#", after.bytes[0])))
        return mb_fail_at(error, number, 1, "a heading is a name in [brackets], alone on its line");
    if (sections->count > MOST_SECTIONS)
        return mb_fail_at(error, number, 1, "too many sections: the limit is %d", MOST_SECTIONS);
    PUSH(arena, *sections, (ini_section){copy_span(arena, name), number});
    return true;
}

static bool add_entry(mb_arena *arena, const char *line, size_t number, ini_section *section,
                      mb_error *error)
{
    const char *separator = line + strcspn(line, "=:");
    if (separator >= find_comment(line, ";"))
        return mb_fail_at(error, number, 1, "expected 'key = value', a [heading] or a comment");
    char *key = copy_span(arena, mb_trim(span_between(line, separator)));
    for (char *at = key; *at; at++)
        *at = (char)(*at == '_' ? '-' : tolower((uint8_t)*at));
    PUSH(arena, section->entries,
         (ini_entry){key, copy_span(arena, mb_trim(span_from(separator + 1))), number});
    return true;
}

static bool is_blank_or_comment(mb_span line)
{
    return line.length == 0 || strchr(";#", line.bytes[0]) || mb_starts_with(line, "//") ||
           mb_starts_with(line, "```");
}

static bool take_line(const mb_reader *reader, mb_span content, size_t number, ini_file *sections,
                      mb_error *error)
{
    if (content.length > LONGEST_LINE || memchr(content.bytes, '\0', content.length))
        return mb_fail_at(error, number, 1,
                          "this line is not text, or is longer than the limit of %d bytes",
                          LONGEST_LINE);
    const char *line = copy_span(reader->arena, content);
    while (isspace((uint8_t)*line)) /* a page break, which mb_trim() leaves */
        line++;
    if (is_blank_or_comment(span_from(line)))
        return true;
    if (*line == '[')
        return add_section(reader->arena, line, number, sections, error);

    ini_section *current = &sections->items[sections->count - 1];
    const bool is_title = sections->count == 1 && current->entries.count == 0 && !strchr(line, '=');
    if (!is_title)
        return add_entry(reader->arena, line, number, current, error);
    mb_warn(reader, number, "skipped a title");
    return true;
}

bool parse_ini(const mb_reader *reader, mb_span content, ini_file *sections, mb_error *error)
{
    *sections = (ini_file){0};
    PUSH(reader->arena, *sections, (ini_section){"", 1});
    mb_lines lines;
    if (!mb_lines_open(&lines, reader, content, error))
        return false;
    for (mb_span line; mb_lines_next(&lines, &line);)
        if (!take_line(reader, mb_trim(line), lines.number, sections, error))
            return false;
    return true;
}

const char *plain_value(mb_arena *arena, const char *value)
{
    const char *close = *value == '"' ? strchr(value + 1, '"') : NULL;
    if (close)
        return copy_span(arena, span_between(value + 1, close));
    return copy_span(arena, mb_trim(span_between(value, find_comment(value, ";#"))));
}
