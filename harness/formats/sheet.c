#include "harness/formats/sheet.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "harness/support/spans.h"

enum { EMOJI_SELECTOR = 0xfe0f };

/* Under a legend there are no more than the weights. Other numbers may all differ. */
static size_t most_symbols(const sheet *grid)
{
    return takes_legend(grid) ? 100000 : 5000000;
}

void expect_tiles(sheet *grid, size_t most)
{
    grid->tile_symbols = must(mb_allocate(grid->arena, most, sizeof *grid->tile_symbols));
}

const char *text_between(const sheet *grid, const char *from, const char *to)
{
    return copy_span(grid->arena, span_between(from, to));
}

const char *end_of_text(const sheet *grid)
{
    return strchr(grid->text, '\0') - !grid->style.lacks_last_newline;
}

void keep_tail(sheet *grid, const char *end)
{
    grid->style.tail =
        end && end < end_of_text(grid) ? text_between(grid, end, end_of_text(grid)) : "";
}

/* So that 131.0 and 1.31E+02 are the same symbol as 131. */
static void spell_as_whole(phrase *name)
{
    const char *const written = name->text, *rest = written + strspn(written, "-0123456789");
    if (rest == written || !*rest || rest[strspn(rest, "0123456789.eE+-")])
        return;
    char *end;
    const double number = strtod(written, &end);
    if (!*end && number == floor(number) && fabs(number) < 1e15)
        snprintf(name->text, sizeof name->text, "%.0f", number);
}

/* Symbols that mean nothing to us are the same only if their bytes are. */
static phrase name_of(const sheet *grid, mb_span written)
{
    const char first = written.bytes[0];
    const bool is_quoted = written.length >= 3 && (first == '"' || first == '\'') &&
                           written.bytes[written.length - 1] == first;
    if (is_quoted && !takes_any_tile(grid))
        written = (mb_span){written.bytes + 1, written.length - 2};
    phrase name = {""};
    memcpy(name.text, written.bytes, MB_MIN(written.length, LONGEST_SYMBOL));
    if (takes_any_tile(grid))
        return name;
    if (mb_take_character(&written) == ' ' && written.length == 0) /* it may be non-breaking */
        return (phrase){" "};
    if (grid->is_plain && strchr("seX", first))
        name.text[0] = (char)(first == 'X' ? 'x' : first == 's' ? 'S' : 'E');
    spell_as_whole(&name);
    return name;
}

static uint32_t index_of_symbol(sheet *grid, mb_span written)
{
    const phrase name = name_of(grid, written);
    size_t index = find_name(&grid->indices, name.text);
    if (index == NO_PLACE && grid->symbols.count <= most_symbols(grid)) {
        const symbol added = {
            copy_span(grid->arena, span_from(name.text)), copy_span(grid->arena, written),
            .first = {(int32_t)(grid->tile_count - grid->row_start), (int32_t)grid->rows.count}};
        PUSH(grid->arena, grid->symbols, added);
        index = place_name(grid->arena, &grid->indices, added.name);
    }
    return (uint32_t)MB_MIN(index, most_symbols(grid));
}

static void learn_separator(sheet *grid, const char *next)
{
    file_style *style = &grid->style;
    const char **separator = grid->tile_count == 0                 ? &style->head
                             : grid->tile_count == grid->row_start ? &style->between_rows
                                                                   : &style->between_tiles;
    if (!*separator)
        *separator = text_between(grid, grid->tile_count == 0 ? grid->text : grid->last_end, next);
}

static inline void add_symbol(sheet *grid, mb_span written)
{
    uint32_t *known = written.length == 1 ? &grid->by_byte[(uint8_t)*written.bytes] : NULL;
    const uint32_t index = known && *known ? *known - 1 : index_of_symbol(grid, written);
    if (known)
        *known = index + 1;
    symbol *seen = &grid->symbols.items[index];
    if (seen->count < MB_COUNT(seen->places))
        seen->places[seen->count] = written.bytes;
    seen->count++;
    grid->tile_symbols[grid->tile_count++] = index;
}

void add_tile(sheet *grid, mb_span written)
{
    learn_separator(grid, written.bytes);
    if (grid->tile_count == grid->row_start)
        grid->row_place = written.bytes;
    add_symbol(grid, written);
    grid->last_end = end_of_span(written);
}

void add_characters(sheet *grid, mb_span characters)
{
    if (characters.length == 0)
        return;
    learn_separator(grid, characters.bytes);
    grid->style.between_tiles = "";
    grid->row_place = characters.bytes;
    grid->last_end = end_of_span(characters);
    for (const char *at = characters.bytes; at < grid->last_end;) {
        uint32_t character = (uint8_t)*at;
        const size_t length =
            character < 0x80 ? 1 : mb_decode_utf8(span_between(at, grid->last_end), &character);
        if (character != EMOJI_SELECTOR || takes_any_tile(grid))
            add_symbol(grid, (mb_span){at, length});
        at += length;
    }
}

bool finish_row(sheet *grid, const char *place, mb_error *error)
{
    const size_t length = grid->tile_count - grid->row_start;
    const sheet_row row = {grid->tile_symbols + grid->row_start, length,
                           length > 0 ? grid->row_place : place};
    PUSH(grid->arena, grid->rows, row);
    grid->row_start = grid->tile_count;
    grid->width = MB_MAX(grid->width, length);
    if (grid->symbols.count > most_symbols(grid))
        return fail_in(grid, row.place, error, "too many different tiles: the limit is %zu",
                       most_symbols(grid));
    return mb_check_size((int64_t)MB_MAX(grid->width, 1), (int64_t)grid->rows.count, error) ||
           fail_in(grid, row.place, error, "%s", error->message);
}

symbol *symbol_named(const sheet *grid, const char *name)
{
    const size_t index = find_name(&grid->indices, name);
    return index == NO_PLACE ? NULL : &grid->symbols.items[index];
}

const symbol *symbol_at(const sheet *grid, mb_point at)
{
    const bool is_inside =
        (size_t)at.y < grid->rows.count && (size_t)at.x < grid->rows.items[at.y].length;
    return is_inside ? &grid->symbols.items[grid->rows.items[at.y].symbols[at.x]] : NULL;
}

bool seems_trimmed(const sheet *grid)
{
    const symbol *space = symbol_named(grid, " ");
    bool has_short_row = false;
    EACH (row, grid->rows) {
        if (row->length > 0 && &grid->symbols.items[row->symbols[row->length - 1]] == space)
            return false;
        has_short_row |= row->length < grid->width;
    }
    return has_short_row;
}

mb_point next_on_border(const sheet *grid, mb_point at)
{
    const mb_point last = {(int32_t)grid->width - 1, (int32_t)grid->rows.count - 1};
    if (at.x == last.x)
        return (mb_point){0, at.y + 1};
    return (mb_point){at.y == 0 || at.y == last.y ? at.x + 1 : last.x, at.y};
}

size_t line_of(const sheet *grid, const char *place)
{
    size_t line = 1;
    for (const char *at = grid->text; at < place; at++)
        line += *at == '\n';
    return line;
}

void add_note(sheet *grid, size_t line, const char *pattern, ...)
{
    char words[512];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(words, sizeof words, pattern, arguments);
    va_end(arguments);
    PUSH(grid->arena, grid->notes,
         format(grid->arena, "%s%s: note: %s", grid->request->name ? grid->request->name : "",
                line ? format(grid->arena, ":%zu", line) : "", words));
}

bool fail_in(const sheet *grid, const char *place, mb_error *error, const char *pattern, ...)
{
    char message[sizeof error->message];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(message, sizeof message, pattern, arguments);
    va_end(arguments);
    if (!grid->text)
        return mb_fail(error, MB_BAD_INPUT, "%s", message);
    const size_t column = 1 + mb_count_characters(line_up_to(grid->text, place));
    return mb_fail_at(error, line_of(grid, place), column, "%s", message);
}
