#include "harness/timing/ini.h"

#include <ctype.h>
#include <ini.h>
#include <stdio.h>

#include "maze/formats/lines.h"

enum { LONGEST_LINE = 65536, MOST_SECTIONS = 1000 };

typedef struct scanner {
    const mb_reader *reader;
    mb_lines lines;
    mb_span line;
    ini_file *sections;
    mb_error *error;
    bool has_failed;
} scanner;

static bool begin_section(scanner *scan)
{
    const char *close = memchr(scan->line.bytes, ']', scan->line.length);
    if (!close)
        return mb_fail_at(scan->error, scan->lines.number, scan->line.length,
                          "this heading has no ']'");
    const mb_span name =
        mb_trim((mb_span){scan->line.bytes + 1, (size_t)(close - scan->line.bytes) - 1});
    const mb_span after =
        mb_trim((mb_span){close + 1, scan->line.length - (size_t)(close - scan->line.bytes) - 1});
    if (name.length == 0 || (after.length > 0 && !strchr(";#", after.bytes[0])))
        return mb_fail_at(scan->error, scan->lines.number, 1,
                          "a heading is a name in [brackets], alone on its line");
    if (scan->sections->count > MOST_SECTIONS)
        return mb_fail_at(scan->error, scan->lines.number, 1, "too many sections: the limit is %d",
                          MOST_SECTIONS);
    PUSH(scan->reader->arena, *scan->sections,
         (ini_section){copy_span(scan->reader->arena, name), scan->lines.number});
    return true;
}

static bool is_title(const scanner *scan)
{
    return scan->sections->count == 1 && scan->sections->items->entries.count == 0 &&
           scan->line.bytes[0] != ';' && !memchr(scan->line.bytes, '=', scan->line.length);
}

/* Gives inih one line for each of ours, so that its line numbers are right; but only the start of a
 * long one, which is enough for it to find the key. */
static char *next_line(char *buffer, int size, void *context)
{
    scanner *scan = context;
    if (scan->has_failed || !mb_lines_next(&scan->lines, &scan->line))
        return NULL;
    const mb_span line = scan->line = mb_trim(scan->line);
    snprintf(buffer, (size_t)size, "\n");
    if (line.length > LONGEST_LINE || (line.length > 0 && memchr(line.bytes, '\0', line.length)))
        scan->has_failed = !mb_fail_at(
            scan->error, scan->lines.number, 1,
            "this line is not text, or is longer than the limit of %d bytes", LONGEST_LINE);
    else if (line.length == 0 || line.bytes[0] == '#' || mb_starts_with(line, "//") ||
             mb_starts_with(line, "```"))
        return buffer;
    else if (line.bytes[0] == '[')
        scan->has_failed = !begin_section(scan);
    else if (is_title(scan))
        mb_warn(scan->reader, scan->lines.number, "skipped a title");
    else
        snprintf(buffer, (size_t)size, "%.*s\n", (int)MB_MIN(line.length, (size_t)size - 4),
                 line.bytes);
    return buffer;
}

static int take_entry(void *context, const char *section, const char *name,
                      const char *start_of_value)
{
    (void)section, (void)start_of_value;
    scanner *scan = context;
    mb_arena *arena = scan->reader->arena;
    const char *line = copy_span(arena, scan->line), *separator = strpbrk(line, "=:");
    char *key = copy_span(arena, mb_trim(span_from(name)));
    for (char *at = key; *at; at++)
        *at = (char)(*at == '_' ? '-' : tolower((uint8_t)*at));
    if (separator)
        PUSH(arena, scan->sections->items[scan->sections->count - 1].entries,
             (ini_entry){key, copy_span(arena, mb_trim(span_from(separator + 1))),
                         scan->lines.number});
    return separator != NULL;
}

bool parse_ini(const mb_reader *reader, mb_span content, ini_file *sections, mb_error *error)
{
    scanner scan = {reader, .sections = sections, .error = error};
    *sections = (ini_file){0};
    PUSH(reader->arena, *sections, (ini_section){"", 1});
    if (!mb_lines_open(&scan.lines, reader, content, error))
        return false;
    const int bad_line = ini_parse_stream(next_line, &scan, take_entry, &scan);
    if (bad_line > 0)
        return mb_fail_at(error, (size_t)bad_line, 1,
                          "expected 'key = value', a [heading] or a comment");
    return !scan.has_failed && (bad_line == 0 || mb_fail_memory(error));
}

const char *plain_value(mb_arena *arena, const char *value)
{
    const char *close = *value == '"' ? strchr(value + 1, '"') : NULL;
    if (close)
        return copy_span(arena, (mb_span){value + 1, (size_t)(close - value) - 1});
    size_t length = 0;
    while (value[length] &&
           !(length > 0 && isspace((uint8_t)value[length - 1]) && strchr(";#", value[length])))
        length++;
    return copy_span(arena, mb_trim((mb_span){value, length}));
}
