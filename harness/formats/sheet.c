#include "harness/formats/sheet.h"

#include <stdarg.h>
#include <stdio.h>

#include "maze/base/limits.h"
#include "maze/formats/lines.h"

enum { MOST_SYMBOLS = 100000, LONGEST_SYMBOL = 40, EMOJI_SELECTOR = 0xfe0f };

void expect_tiles(sheet *page, size_t most)
{
    page->cells = must(mb_allocate(page->arena, most, sizeof *page->cells));
}

static const char *text_between(const sheet *page, const char *from, const char *to)
{
    return copy_span(page->arena, (mb_span){from, (size_t)(to - from)});
}

/* So that 1.0 is the same symbol as 1. */
static void drop_zero_decimals(char *name)
{
    char *point = name + strspn(name, "-0123456789");
    if (point > name && *point == '.' && point[1 + strspn(point + 1, "0")] == '\0')
        *point = '\0';
}

static uint32_t place_of_symbol(sheet *page, mb_span written)
{
    const char first = written.bytes[0];
    const size_t quotes = written.length >= 3 && (first == '"' || first == '\'') &&
                          written.bytes[written.length - 1] == first;
    char name[LONGEST_SYMBOL + 1] = "";
    memcpy(name, written.bytes + quotes, MB_MIN(written.length - 2 * quotes, LONGEST_SYMBOL));
    if (!page->is_verbatim && equal(name, "\xc2\xa0")) /* a non-breaking space */
        memcpy(name, " ", sizeof " ");
    drop_zero_decimals(name);
    size_t place = find_name(&page->places, name);
    if (place == NO_PLACE && page->symbols.count <= MOST_SYMBOLS) {
        const symbol added = {
            copy_span(page->arena, span_from(name)), copy_span(page->arena, written),
            .first = {(int32_t)(page->cell_count - page->row_start), (int32_t)page->rows.count}};
        PUSH(page->arena, page->symbols, added);
        place = place_name(page->arena, &page->places, added.name);
    }
    return (uint32_t)MB_MIN(place, MOST_SYMBOLS);
}

static void note_separator(sheet *page, const char *next)
{
    file_style *style = &page->style;
    const char **separator = page->cell_count == 0                 ? &style->head
                             : page->cell_count == page->row_start ? &style->between_rows
                                                                   : &style->between_tiles;
    if (!*separator)
        *separator = text_between(page, page->cell_count == 0 ? page->text : page->last_end, next);
}

static inline void add_symbol(sheet *page, mb_span written)
{
    uint32_t *known = written.length == 1 ? &page->by_byte[(uint8_t)*written.bytes] : NULL;
    const uint32_t place = known && *known ? *known - 1 : place_of_symbol(page, written);
    if (known)
        *known = place + 1;
    symbol *seen = &page->symbols.items[place];
    if (seen->count < MB_COUNT(seen->places))
        seen->places[seen->count] = written.bytes;
    seen->count++;
    page->cells[page->cell_count++] = place;
}

void add_tile(sheet *page, mb_span written)
{
    note_separator(page, written.bytes);
    if (page->cell_count == page->row_start)
        page->row_place = written.bytes;
    add_symbol(page, written);
    page->last_end = written.bytes + written.length;
}

void add_characters(sheet *page, mb_span characters)
{
    if (characters.length == 0)
        return;
    note_separator(page, characters.bytes);
    page->style.between_tiles = "";
    page->row_place = characters.bytes;
    page->last_end = characters.bytes + characters.length;
    for (const char *at = characters.bytes; at < page->last_end;) {
        uint32_t character = (uint8_t)*at;
        const size_t length =
            character < 0x80
                ? 1
                : mb_decode_utf8((mb_span){at, (size_t)(page->last_end - at)}, &character);
        if (character != EMOJI_SELECTOR || page->is_verbatim)
            add_symbol(page, (mb_span){at, length});
        at += length;
    }
}

bool finish_row(sheet *page, const char *place, mb_error *error)
{
    const size_t length = page->cell_count - page->row_start;
    const sheet_row row = {page->cells + page->row_start, length,
                           length > 0 ? page->row_place : place};
    PUSH(page->arena, page->rows, row);
    page->row_start = page->cell_count;
    page->width = MB_MAX(page->width, length);
    if (page->symbols.count > MOST_SYMBOLS)
        return fail_in(page, row.place, error, "too many different tiles: the limit is %d",
                       MOST_SYMBOLS);
    return mb_check_size((int64_t)MB_MAX(page->width, 1), (int64_t)page->rows.count, error) ||
           fail_in(page, row.place, error, "%s", error->message);
}

void finish_sheet(sheet *page, const char *between_tiles, const char *between_rows)
{
    file_style *style = &page->style;
    const char *end = strchr(page->text, '\0') - !style->lacks_last_newline;
    style->tail =
        page->last_end && page->last_end < end ? text_between(page, page->last_end, end) : "";
    style->between_tiles = style->between_tiles ? style->between_tiles : between_tiles;
    style->between_rows = style->between_rows ? style->between_rows : between_rows;
}

size_t count_characters(mb_span bytes)
{
    size_t count = 0;
    for (size_t i = 0; i < bytes.length; i++)
        count += (bytes.bytes[i] & 0xc0) != 0x80;
    return count;
}

bool fail_in(const sheet *page, const char *place, mb_error *error, const char *pattern, ...)
{
    char message[sizeof error->message];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(message, sizeof message, pattern, arguments);
    va_end(arguments);
    if (!*page->text)
        return mb_fail(error, MB_BAD_INPUT, "%s", message);
    size_t line = 1;
    const char *line_start = page->text;
    for (const char *at = page->text; at < place; at++)
        if (*at == '\n') {
            line++;
            line_start = at + 1;
        }
    const size_t column = 1 + count_characters((mb_span){line_start, (size_t)(place - line_start)});
    return mb_fail_at(error, line, column, "%s", message);
}
