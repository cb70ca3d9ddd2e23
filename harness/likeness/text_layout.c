#include "harness/likeness/text_layout.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>

#include "harness/support/spans.h"
#include "maze/formats/fields.h"
#include "maze/formats/lines.h"

enum { MOST_DIGITS = 15, WIDEST_RECORD = 4 };

#define NUMBERS_AND_GAPS DIGITS "- \t,"

/* The hyphen of "3-5" is no minus. */
static void find_numbers(mb_arena *arena, text_line *line)
{
    const char *const first = line->whole.bytes, *const end = first + line->whole.length;
    for (const char *at = first; at < end; at++) {
        const size_t length = strspn(at, DIGITS);
        const bool has_minus =
            at > first && at[-1] == '-' && (at - 1 == first || !isalnum((uint8_t)at[-2]));
        const mb_span spelling = {at - has_minus, length + has_minus};
        if (length > 0 && length <= MOST_DIGITS && (*at != '0' || spelling.length == 1))
            PUSH(arena, line->numbers, (text_number){spelling, strtoll(spelling.bytes, NULL, 10)});
        at += length > 0 ? length - 1 : 0;
    }
}

line_list lines_of(mb_arena *arena, const char *input)
{
    line_list all = {0};
    mb_lines rest = {span_from(input)};
    for (text_line line = {0}; mb_lines_next(&rest, &line.whole); line = (text_line){0}) {
        find_numbers(arena, &line);
        PUSH(arena, all, line);
    }
    return all;
}

static void put_line(text *out, const text_line *line)
{
    const char *at = line->whole.bytes;
    EACH (number, line->numbers) {
        putf(out, "%.*s%" PRId64, (int)(number->spelling.bytes - at), at, number->value);
        at = end_of_span(number->spelling);
    }
    putf(out, "%.*s\n", (int)(line->whole.bytes + line->whole.length - at), at);
}

const char *text_of_lines(mb_arena *arena, line_list lines)
{
    text out = {.arena = arena};
    EACH (line, lines)
        put_line(&out, line);
    return string_of(&out);
}

const char *with_values(mb_arena *arena, const char *input, text_number_list changed)
{
    text_line whole = {{input, strlen(input) - 1}, changed};
    return text_of_lines(arena, (line_list){&whole, 1});
}

/* A bit for each kind of mark between its numbers, but for the minus. */
static uint64_t punctuation_of(const text_line *line)
{
    uint64_t marks = 0;
    for (size_t i = 0; i < line->whole.length; i++) {
        const uint8_t each = (uint8_t)line->whole.bytes[i];
        if (!isalnum(each) && each != '-')
            marks |= UINT64_C(1) << each % 64;
    }
    return marks;
}

bool has_several_points(const text_line *line)
{
    return line->numbers.count >= 4 && line->numbers.count % 2 == 0;
}

static bool are_alike(const text_line *one, const text_line *other)
{
    return one->numbers.count > 0 && punctuation_of(one) == punctuation_of(other) &&
           (one->numbers.count == other->numbers.count ||
            (has_several_points(one) && has_several_points(other)));
}

static bool is_solid(const text_line *line)
{
    return line->whole.length > 0 && !mb_has_any(line->whole, " ,:");
}

static bool is_word(const text_line *line)
{
    return is_solid(line) && line->numbers.count == 0;
}

/* 0 if it is no row of such a grid. */
static size_t width_as_row(const text_line *line, passage_kind kind)
{
    if (kind == CHARACTER_GRID)
        return is_solid(line) ? mb_count_characters(line->whole) : 0;
    const size_t fields = mb_count_fields(line->whole, ',');
    const bool is_matrix =
        has_only(line->whole, NUMBERS_AND_GAPS) && (fields == 1 || fields == line->numbers.count);
    return is_matrix ? line->numbers.count : 0;
}

static bool is_grid(passage_kind kind)
{
    return kind == CHARACTER_GRID || kind == NUMBER_GRID;
}

extent size_of_passage(const passage *one)
{
    const text_line *first = one->lines.items;
    const bool is_of_characters = one->kind == CHARACTER_GRID || one->kind == WORDS;
    return (extent){
        (int32_t)(is_of_characters ? mb_count_characters(first->whole) : first->numbers.count),
        (int32_t)one->lines.count};
}

/* Whether a passage of this kind that begins with the one line may have the other. */
static bool belongs(passage_kind kind, const text_line *first, const text_line *line)
{
    if (is_grid(kind))
        return width_as_row(line, kind) > 0 &&
               width_as_row(line, kind) == width_as_row(first, kind);
    if (kind == FIXED_LINE)
        return same_bytes(line->whole, first->whole);
    if (kind == MIXED_LINES)
        return line->numbers.count > 0;
    return kind == WORDS ? is_word(line) : are_alike(first, line);
}

/* The longest at the start of the lines, which may be empty. */
static passage leading_passage(passage_kind kind, const text_line *first, line_list lines)
{
    const size_t most = kind <= NUMBER_LINE ? MB_MIN(lines.count, 1) : lines.count;
    passage found = {kind, {lines.items}};
    while (found.lines.count < most && belongs(kind, first, &lines.items[found.lines.count]))
        found.lines.count++;
    return found;
}

static line_list after(line_list lines, size_t count)
{
    return (line_list){lines.items + count, lines.count - count};
}

static bool has_number(const text_line *line, int64_t value)
{
    EACH (number, line->numbers)
        if (number->value == value)
            return true;
    return false;
}

/* The first of lines that are alike may be a heading that counts the others. */
static bool counts_the_rest(line_list lines)
{
    return lines.count > 2 && has_number(lines.items, (int64_t)lines.count - 1);
}

/* A long and narrow matrix is taken for a list, as is one whose heading gives only its length. */
static bool seems_grid(const passage *rows, const text_line *heading, extent wanted)
{
    const extent size = size_of_passage(rows);
    if (same_size(size, wanted))
        return true;
    if (MB_MIN(size.width, size.height) < 2)
        return false;
    if (rows->kind == CHARACTER_GRID && !has_only(rows->lines.items->whole, "-" DIGITS))
        return true;
    if (wanted.width > 0)
        return false;
    if (heading && has_number(heading, size.height))
        return has_number(heading, size.width) || size.width > WIDEST_RECORD;
    return size.width > WIDEST_RECORD || size.height <= 2 * size.width;
}

/* Of rows at the top of a text, whose heading may look like one of them. */
static bool begins_with_heading(const passage *rows, line_list all, extent wanted)
{
    const size_t count = rows->lines.count;
    if (count == 1)
        return all.count > 1 && all.items->numbers.count > 0;
    return wanted.width > 0 ? count == (size_t)wanted.height + 1 : counts_the_rest(rows->lines);
}

/* The first; or one without lines. A narrow matrix yields to a later grid, as it may be no more
 * than a size and some points. */
static passage find_grid(line_list all, extent wanted)
{
    passage found = {0};
    for (line_list rest = all; rest.count > 0;) {
        const bool is_first = rest.items == all.items;
        const passage_kind kind = is_solid(rest.items) ? CHARACTER_GRID : NUMBER_GRID;
        const passage rows = leading_passage(kind, rest.items, rest);
        const bool has_heading = is_first && begins_with_heading(&rows, all, wanted);
        if (rows.lines.count > 0 && !has_heading &&
            seems_grid(&rows, is_first ? NULL : all.items, wanted)) {
            found = rows;
            if (kind == CHARACTER_GRID || rows.lines.items->numbers.count > WIDEST_RECORD)
                break;
        }
        rest = after(rest, has_heading ? 1 : MB_MAX(rows.lines.count, 1));
    }
    return found;
}

/* A few changes of kind are only those between headings and lists. */
static bool is_mixed(line_list lines)
{
    enum { MOST_CHANGES = 4 };
    size_t changes = 0;
    for (size_t i = 1; i < lines.count; i++)
        changes += !are_alike(&lines.items[i - 1], &lines.items[i]);
    return changes > MOST_CHANGES;
}

static passage next_passage(line_list rest, bool is_first)
{
    const text_line *first = rest.items;
    if (first->numbers.count == 0)
        return leading_passage(is_word(first) ? WORDS : FIXED_LINE, first, rest);
    passage found = leading_passage(MIXED_LINES, first, rest);
    if (!is_mixed(found.lines))
        found = leading_passage(RECORDS, first, rest);
    const bool is_alone = found.lines.count == 1 || (is_first && counts_the_rest(found.lines));
    return is_alone ? (passage){NUMBER_LINE, {rest.items, 1}} : found;
}

static void add_passages(mb_arena *arena, line_list rest, text_layout *layout)
{
    while (rest.count > 0) {
        const passage next = next_passage(rest, layout->passages.count == 0);
        PUSH(arena, layout->passages, next);
        rest = after(rest, next.lines.count);
    }
}

static bool has_sides(const text_line *line, const passage *grid)
{
    const extent size = size_of_passage(grid);
    return has_number(line, size.width) && has_number(line, size.height);
}

/* An early line with the sides of the grid stands alone, though points like it may follow. */
static void add_headings(mb_arena *arena, line_list above, const passage *grid, text_layout *layout)
{
    enum { EARLY = 3 };
    for (size_t i = 0; i < MB_MIN(above.count, EARLY); i++)
        if (has_sides(&above.items[i], grid)) {
            add_passages(arena, (line_list){above.items, i}, layout);
            PUSH(arena, layout->passages, (passage){NUMBER_LINE, {&above.items[i], 1}});
            above = after(above, i + 1);
            break;
        }
    add_passages(arena, above, layout);
}

text_number *statement_of(const text_layout *layout, stated_size size)
{
    return &layout->passages.items[size.in].lines.items->numbers.items[size.place];
}

bool states_size(const text_layout *layout, const passage *in, size_t place)
{
    EACH (size, layout->sizes)
        if (&layout->passages.items[size->in] == in && size->place == place)
            return true;
    return false;
}

static int32_t true_size(const text_layout *layout, stated_size size)
{
    const extent whole = size_of_passage(&layout->passages.items[size.of]);
    return size.is_width ? whole.width : whole.height;
}

/* The sides of a grid come early in their line, and the length of a list comes last. */
static bool find_place(mb_arena *arena, text_layout *layout, stated_size size)
{
    const bool is_early = is_grid(layout->passages.items[size.of].kind);
    const passage *heading = &layout->passages.items[size.in];
    const size_t count = heading->kind == NUMBER_LINE ? heading->lines.items->numbers.count : 0;
    for (size_t i = 0; i < count; i++) {
        size.place = is_early ? i : count - 1 - i;
        if (statement_of(layout, size)->value == true_size(layout, size) &&
            !states_size(layout, heading, size.place)) {
            PUSH(arena, layout->sizes, size);
            return true;
        }
    }
    return false;
}

/* It is in the first line that has both sides of a grid, or else in the nearest that has it. */
static void find_statement(mb_arena *arena, text_layout *layout, size_t of, bool is_width)
{
    const passage *all = layout->passages.items;
    for (size_t in = 0; in < of && is_grid(all[of].kind); in++)
        if (has_sides(all[in].lines.items, &all[of]) &&
            find_place(arena, layout, (stated_size){in, 0, of, is_width}))
            return;
    for (size_t in = of; in-- > 0;)
        if (find_place(arena, layout, (stated_size){in, 0, of, is_width}))
            return;
}

text_layout find_layout(mb_arena *arena, const char *input, extent grid_size)
{
    enum { MOST_WITH_A_SIZE = 16 }; /* passages */
    text_layout found = {0};
    const line_list all = lines_of(arena, input);
    const passage grid = find_grid(all, grid_size);
    const size_t above = grid.lines.count > 0 ? (size_t)(grid.lines.items - all.items) : 0;
    if (grid.lines.count > 0) {
        add_headings(arena, (line_list){all.items, above}, &grid, &found);
        PUSH(arena, found.passages, grid);
        found.grid = found.passages.count;
    }
    add_passages(arena, after(all, above + grid.lines.count), &found);
    for (size_t i = 0; i < MB_MIN(found.passages.count, MOST_WITH_A_SIZE); i++) {
        const passage *one = &found.passages.items[i];
        const extent size = size_of_passage(one);
        if (is_grid(one->kind) || size.height > 1)
            find_statement(arena, &found, i, false);
        if (is_grid(one->kind) ||
            (size.height == 1 && (one->kind == WORDS || size.width > WIDEST_RECORD)))
            find_statement(arena, &found, i, true);
    }
    return found;
}

bool follow_layout(mb_arena *arena, const text_layout *model, const char *input, size_t rows,
                   text_layout *found)
{
    line_list rest = lines_of(arena, input);
    *found = (text_layout){.grid = model->grid, .sizes = model->sizes};
    EACH (wanted, model->passages) {
        const size_t later = model->passages.count - found->passages.count - 1;
        if (rest.count <= later)
            return false;
        const bool has_rows = is_grid(wanted->kind);
        const size_t most = MB_MIN(rest.count - later, has_rows && rows > 0 ? rows : SIZE_MAX);
        const passage next =
            leading_passage(wanted->kind, has_rows ? rest.items : wanted->lines.items,
                            (line_list){rest.items, most});
        if (next.lines.count == 0)
            return false;
        PUSH(arena, found->passages, next);
        rest = after(rest, next.lines.count);
    }
    return rest.count == 0;
}

const char *write_layout(mb_arena *arena, const text_layout *layout)
{
    text out = {.arena = arena};
    EACH (size, layout->sizes)
        statement_of(layout, *size)->value = true_size(layout, *size);
    EACH (one, layout->passages)
        EACH (line, one->lines)
            put_line(&out, line);
    return string_of(&out);
}

size_t count_lines(const text_layout *layout)
{
    size_t count = 0;
    EACH (one, layout->passages)
        count += one->lines.count;
    return count;
}

static bool has_free_number(const text_layout *layout, const passage *one)
{
    for (size_t i = 0; i < one->lines.items->numbers.count; i++)
        if (!states_size(layout, one, i))
            return true;
    return false;
}

static bool shares_character(mb_span one, mb_span other)
{
    while (other.length > 0) {
        const uint32_t sought = mb_take_character(&other);
        for (mb_span rest = one; rest.length > 0;)
            if (mb_take_character(&rest) == sought)
                return true;
    }
    return false;
}

static bool is_data(const text_layout *layout, const passage *one, bool reads_as_grid)
{
    const passage *grid = grid_in(layout);
    const text_line *first = one->lines.items;
    const size_t all = count_lines(layout);
    if (one->kind == WORDS && grid) /* and not a ragged row */
        return one > grid && !shares_character(first->whole, grid->lines.items->whole);
    if (one->kind == WORDS)
        return all == 1 && has_only(first->whole, "abcdefghijklmnopqrstuvwxyz");
    if (one->kind > RECORDS || one->kind == FIXED_LINE || mb_has_any(first->whole, "#[]{}\""))
        return false;
    if (!reads_as_grid || (grid && has_only(first->whole, NUMBERS_AND_GAPS)))
        return has_free_number(layout, one);
    return !grid && (one->kind == RECORDS ? 2 * one->lines.count > all
                                          : all == 1 && has_only(first->whole, "-" DIGITS));
}

bool is_more_than_grid(mb_arena *arena, const char *input, bool reads_as_grid)
{
    const text_layout layout = find_layout(arena, input, (extent){0});
    EACH (one, layout.passages)
        if (is_data(&layout, one, reads_as_grid))
            return true;
    return false;
}
