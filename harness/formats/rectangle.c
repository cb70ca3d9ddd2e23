#include "harness/formats/sheet.h"
#include "maze/formats/lines.h"

static mb_span take_character(mb_span *rest)
{
    const mb_span character = {rest->bytes, mb_decode_utf8(*rest, &(uint32_t){0})};
    *rest = (mb_span){rest->bytes + character.length, rest->length - character.length};
    return character;
}

static size_t width_of(mb_span line)
{
    size_t width = 0;
    for (; line.length > 0; width++)
        take_character(&line);
    return width;
}

/* The lines from the first that is not empty, for as long as they are as wide. */
static mb_span rectangle_in(const char *file)
{
    const char *const start = file + strspn(file, "\n"), *end = start;
    mb_lines lines = {span_from(start)};
    const size_t width = width_of((mb_span){start, strcspn(start, "\n")});
    for (mb_span line; mb_lines_next(&lines, &line) && width_of(line) == width;)
        end = line.bytes + line.length;
    return (mb_span){start, (size_t)(end - start)};
}

bool is_rectangle(const char *file)
{
    const mb_span rows = rectangle_in(file);
    const char *rest = rows.bytes + rows.length;
    return rows.length > 0 && rest[strspn(rest, " \t\n")] == '\0';
}

/* In "1 2 3" the spaces are no tiles: a grid with them anywhere else would be another format. */
static bool is_separated_by(mb_span rows, char separator)
{
    mb_lines lines = {rows};
    for (mb_span line; mb_lines_next(&lines, &line);) {
        size_t x = 0;
        for (; line.length > 0; x++)
            if ((*take_character(&line).bytes == separator) != (x % 2 == 1))
                return false;
        if (x == 1 || x % 2 == 0)
            return false;
    }
    return true;
}

bool read_rectangle(sheet *page, mb_error *error)
{
    mb_lines lines = {rectangle_in(page->text)};
    const char *separator = " ,\t";
    while (*separator && !is_separated_by(lines.rest, *separator))
        separator++;
    page->is_verbatim = true;
    page->style = (file_style){
        OTHER_TEXT,           .lacks_last_newline = lines.rest.bytes[lines.rest.length] == '\0',
        .head = "",           .between_tiles = format(page->arena, "%.1s", separator),
        .between_rows = "\n", .tail = ""};
    for (mb_span line; mb_lines_next(&lines, &line);) {
        while (line.length > 0) {
            const mb_span character = take_character(&line);
            if (*character.bytes != *separator)
                add_tile(page, character);
        }
        if (!finish_row(page, line.bytes, error))
            return false;
    }
    return true;
}
