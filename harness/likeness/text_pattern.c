/* A trait is anything from a short list that is true of the whole example. It may be so by chance;
 * but a trait too many only hides a bug, and one too few blames a program that has none. */
#include "harness/likeness/text_pattern.h"

#include <stdlib.h>

#include "harness/formats/read.h"
#include "harness/likeness/text_traits.h"

enum { LONGEST_NAME = 16, LONG_SIDE = 16 };

#define NO_TILE INT64_MIN

static limit_list limits_on(const text_layout *layout, const passage *bounded)
{
    limit_list found = {0};
    const passage *heading = layout->passages.items;
    const text_line *first = heading->lines.items;
    const passage *grid = grid_in(layout);
    if (grid)
        found = (limit_list){{size_of_passage(grid).width, size_of_passage(grid).height}, 2};
    const size_t count =
        heading->kind == NUMBER_LINE && heading != bounded ? first->numbers.count : 0;
    for (size_t i = 0; i < count && found.count < MOST_LIMITS; i++)
        if (!states_size(layout, heading, i))
            found.of[found.count++] = first->numbers.items[i].value;
    return found;
}

int64_t most_within(const column *own, const limit_list *limits)
{
    int64_t most = own->follows_limit ? INT64_MAX : own->most;
    for (size_t i = 0; i < limits->count; i++)
        if (own->margins[i] != NO_LIMIT)
            most = MB_MIN(most, limits->of[i] - own->margins[i]);
    return most;
}

static bool has_numbers(const passage *one)
{
    return one->kind == NUMBER_LINE || one->kind == RECORDS;
}

matched_passage match_passage(const text_pattern *like, const text_layout *layout, size_t index)
{
    passage *own = &layout->passages.items[index];
    return (matched_passage){layout, own, &like->layout.passages.items[index], &like->traits[index],
                             limits_on(layout, own)};
}

/* There are four ways to read a point: x or y first, and from 0 or from 1. */
static int64_t tile_at(const passage *grid, const text_number *point, uint32_t reading)
{
    const int64_t x = point[reading % 2].value - reading / 2,
                  y = point[1 - reading % 2].value - reading / 2;
    if (x < 0 || y < 0 || y >= (int64_t)grid->lines.count || x >= size_of_passage(grid).width)
        return NO_TILE;
    const text_line *row = &grid->lines.items[y];
    return grid->kind == NUMBER_GRID ? row->numbers.items[x].value : row->whole.bytes[x];
}

/* The index of the first point of a line from there on; sizes are none. */
static size_t next_point(const matched_passage *self, const text_line *line, size_t from)
{
    while (from < line->numbers.count && states_size(self->layout, self->own, from))
        from++;
    return from + 1 < line->numbers.count ? from : SIZE_MAX;
}

static uint32_t traits_on_grid(const matched_passage *self, const text_line *line)
{
    const passage *grid = grid_in(self->layout);
    uint32_t found = 0;
    for (uint32_t reading = 0; grid && reading < READINGS; reading++) {
        bool is_kept = self->traits->tiles[reading] != NO_TILE;
        for (size_t i = 0; is_kept && (i = next_point(self, line, i)) != SIZE_MAX; i += 2)
            is_kept =
                tile_at(grid, &line->numbers.items[i], reading) == self->traits->tiles[reading];
        found |= is_kept ? 1U << (FIRST_READING + reading) : 0;
    }
    return found;
}

static uint32_t traits_of_points(const text_line *line)
{
    const text_number *at = line->numbers.items;
    const size_t count = line->numbers.count;
    uint32_t found = has_several_points(line) ? IS_STRAIGHT | IS_AXIAL | HAS_LENGTH : 0;
    for (size_t i = 2; found && i < count; i += 2) {
        const int64_t across = llabs(at[i].value - at[i - 2].value),
                      down = llabs(at[i + 1].value - at[i - 1].value);
        const bool is_axial = across == 0 || down == 0;
        found &= (is_axial ? IS_AXIAL : 0U) | (is_axial || across == down ? IS_STRAIGHT : 0U) |
                 (across + down > 0 ? HAS_LENGTH : 0U);
    }
    return found;
}

static uint32_t traits_of_line(const matched_passage *self, const text_line *line)
{
    const passage_traits *own = self->traits;
    const text_number *at = line->numbers.items;
    const size_t count = line->numbers.count;
    uint32_t found = traits_of_points(line) | traits_on_grid(self, line), order = 1U << FIRST_ORDER;
    for (size_t i = 0; count == 2 && i < count; i++)
        found |= (at[i].value > own->columns[i].least ? IS_NOT_LEAST : 0U) |
                 (at[i].value < most_within(&own->columns[i], &self->limits) ? IS_NOT_MOST : 0U);
    for (size_t i = 0; count > 2 && i < own->period; i++)
        for (size_t k = i + 1; k < own->period; k++, order *= 2)
            found |= at[i].value <= at[k].value ? order : 0;
    return found;
}

static int by_spelling(const void *first, const void *second)
{
    const mb_span *a = first, *b = second; /* a line begins with its span */
    return a->length != b->length ? (a->length > b->length) - (a->length < b->length)
                                  : memcmp(a->bytes, b->bytes, a->length);
}

static line_list sorted(mb_arena *arena, line_list lines)
{
    lines.items = duplicate(arena, lines.items, lines.count * sizeof *lines.items);
    SORT(lines, by_spelling);
    return lines;
}

/* They must be sorted. */
static bool are_distinct(line_list lines)
{
    for (size_t i = 1; i < lines.count; i++)
        if (by_spelling(&lines.items[i - 1], &lines.items[i]) == 0)
            return false;
    return true;
}

/* Learning. */

static size_t period_of(line_list lines)
{
    const size_t count = lines.items->numbers.count;
    EACH (line, lines)
        if (line->numbers.count != count)
            return 2;
    return count <= MOST_FIELDS ? count : 2 - count % 2;
}

/* A few numbers are unlikely to show their least, and a single one shows neither end. */
static column learn_column(const matched_passage *self, size_t place)
{
    const passage *one = self->own;
    const size_t period = self->traits->period;
    column made = {INT64_MAX, INT64_MIN};
    EACH (line, one->lines)
        for (size_t i = place; i < line->numbers.count; i += period) {
            made.least = MB_MIN(made.least, line->numbers.items[i].value);
            made.most = MB_MAX(made.most, line->numbers.items[i].value);
        }
    const limit_list limits = self->limits;
    const bool is_short_list = one->kind == RECORDS && one->lines.count <= SHORT_LIST;
    for (size_t i = 0; i < limits.count; i++) {
        made.margins[i] = limits.of[i] < made.most ? NO_LIMIT : limits.of[i] > made.most;
        const int64_t gap = limits.of[i] - made.most;
        made.follows_limit |= gap >= 0 && gap <= 1 + made.most / (is_short_list ? 1 : 4);
    }
    const bool is_single = one->lines.count == 1 && one->lines.items->numbers.count == period;
    if (is_single || (one->lines.count <= SHORT_LIST && 2 * made.least <= made.most))
        made.least = MB_MIN(made.least, 1);
    if (is_single)
        made.most += MB_MAX(made.most, 3);
    return made;
}

static void learn_numbers(const text_pattern *like, const matched_passage *self,
                          passage_traits *made)
{
    enum { FEW_KINDS = 4 };
    const line_list lines = self->own->lines;
    made->period = period_of(lines);
    for (size_t i = 0; i < made->period; i++)
        made->columns[i] = learn_column(self, i);
    const size_t first = next_point(self, lines.items, 0);
    const bool has_tiles =
        first != SIZE_MAX && has_grid(like) && like->grid.symbols.count <= FEW_KINDS;
    for (uint32_t i = 0; i < READINGS; i++)
        made->tiles[i] = has_tiles
                             ? tile_at(grid_in(self->layout), &lines.items->numbers.items[first], i)
                             : NO_TILE;
    made->of_lines = self->own->kind == RECORDS ? UINT32_MAX : HAS_LENGTH | ON_TILES;
    EACH (line, lines)
        made->of_lines &= traits_of_line(self, line);
}

static bool has_stated_size(const text_layout *layout, const passage *one)
{
    EACH (size, layout->sizes)
        if (&layout->passages.items[size->of] == one)
            return true;
    return false;
}

static void learn_traits(mb_arena *arena, const text_pattern *like, size_t index)
{
    const matched_passage self = match_passage(like, &like->layout, index);
    const line_list lines = self.own->lines;
    passage_traits *made = &like->traits[index];
    made->is_pair =
        lines.count == 2 && self.own->kind == RECORDS && !has_stated_size(&like->layout, self.own);
    made->sorted = sorted(arena, lines);
    made->has_distinct_lines = self.own->kind == RECORDS && are_distinct(made->sorted);
    made->has_fixed_length = !grid_in(&like->layout) && lines.items->whole.length <= LONGEST_NAME;
    EACH (line, lines)
        made->has_fixed_length &= line->whole.length == lines.items->whole.length;
    if (has_numbers(self.own))
        learn_numbers(like, &self, made);
}

/* Rows that are no grid to the reader stay as they are. */
static void learn_grid(mb_arena *arena, text_pattern *made)
{
    const passage *rows = grid_in(&made->layout);
    grid_file *grid = &made->grid;
    if (!rows ||
        !read_any_grid(arena, span_from(text_of_lines(arena, rows->lines)), NULL, grid,
                       &(mb_error){0}) ||
        !same_size(size_of_board(&grid->board), size_of_passage(rows))) {
        *grid = (grid_file){0};
        return;
    }
    made->like = infer_promises(arena, &grid->board, &grid->symbols);
    number_by_frequency(arena, &made->like, &grid->symbols);
}

/* Numbers in a heading that bound a list are sides, and an example's are too short to show much. */
static void allow_longer_sides(const text_pattern *like)
{
    bool has_sides = false;
    for (size_t i = 1; i < like->layout.passages.count && like->layout.grid == 0; i++)
        has_sides |= like->layout.passages.items[i].kind == RECORDS &&
                     like->traits[i].columns->follows_limit;
    for (column *side = like->traits->columns;
         has_sides && side < like->traits->columns + like->traits->period; side++) {
        side->most = MB_MAX(side->most, LONG_SIDE);
        side->is_side = true;
    }
}

text_pattern *learn_text(mb_arena *arena, text_layout layout)
{
    text_pattern *made = NEW(arena, text_pattern, 1);
    made->layout = layout;
    learn_grid(arena, made);
    made->traits = NEW(arena, passage_traits, made->layout.passages.count);
    for (size_t i = 0; i < made->layout.passages.count; i++)
        learn_traits(arena, made, i);
    allow_longer_sides(made);
    return made;
}

/* A place within a size may be at either end of it, but is never negative. */
static void widen_column(column *own)
{
    own->most = MB_MAX(own->most, -own->least);
    if (!own->is_side)
        own->least = own->follows_limit && own->least >= 0 ? 0 : -own->most;
    for (size_t i = 0; i < MOST_LIMITS; i++)
        own->margins[i] = own->follows_limit ? MB_MIN(own->margins[i], 0) : NO_LIMIT;
}

const text_pattern *widen_text(mb_arena *arena, const text_pattern *like)
{
    const size_t count = like->layout.passages.count;
    text_pattern *made = duplicate(arena, like, sizeof *like);
    made->traits = duplicate(arena, like->traits, count * sizeof *like->traits);
    for (passage_traits *own = made->traits; own < made->traits + count; own++) {
        own->of_lines = 0;
        own->has_distinct_lines = own->has_fixed_length = false;
        for (size_t i = 0; i < own->period; i++)
            widen_column(&own->columns[i]);
    }
    return made;
}

/* Keeping. */

bool fits_line(const matched_passage *self, const text_line *line)
{
    const passage_traits *traits = self->traits;
    if (self->own->kind == WORDS)
        return !traits->has_fixed_length ||
               line->whole.length == self->model->lines.items->whole.length;
    if (self->own->kind == MIXED_LINES)
        return bsearch(line, traits->sorted.items, traits->sorted.count, sizeof *line, by_spelling);
    if (!has_numbers(self->own))
        return true;
    for (size_t i = 0; i < line->numbers.count; i++) {
        const column *range = &traits->columns[i % traits->period];
        const int64_t value = line->numbers.items[i].value;
        if ((value < range->least || value > most_within(range, &self->limits)) &&
            !states_size(self->layout, self->own, i))
            return false;
    }
    return line->numbers.count >= traits->period &&
           (traits_of_line(self, line) & traits->of_lines) == traits->of_lines;
}

bool keeps_traits(mb_arena *arena, const text_pattern *like, const text_layout *other)
{
    for (size_t i = 0; i < other->passages.count; i++) {
        const matched_passage each = match_passage(like, other, i);
        EACH (line, each.own->lines)
            if (!fits_line(&each, line))
                return false;
        if (each.traits->is_pair && each.own->lines.count != 2)
            return false;
        if (each.traits->has_distinct_lines && !are_distinct(sorted(arena, each.own->lines)))
            return false;
    }
    return true;
}

static void add_traits(mb_arena *arena, const matched_passage *self, strings *found)
{
    const passage_traits *own = self->traits;
    const passage_kind kind = self->own->kind;
    if (kind == FIXED_LINE && self->own->lines.items->whole.length > 0)
        add_once(arena, found, "each line of words as it is");
    if (kind == MIXED_LINES)
        add_once(arena, found, "only the lines that a mixed list has");
    if (kind == WORDS)
        add_once(arena, found,
                 own->has_fixed_length ? "the characters and the length of each word"
                                       : "the characters of each word");
    for (size_t i = 0; i < own->period; i++)
        if (!states_size(self->layout, self->own, i))
            add_once(arena, found,
                     own->columns[i].is_side         ? "sizes up to 16, or twice as large"
                     : own->columns[i].follows_limit ? "numbers within the sizes that bound them"
                     : kind == RECORDS               ? "the range of each column"
                                                     : "single numbers up to about twice as large");
    if (own->of_lines & ON_TILES)
        add_once(arena, found, "the tile under each point");
    if (own->is_pair)
        add_once(arena, found, "two lines where it has just two");
    if (own->has_distinct_lines)
        add_once(arena, found, "no line twice");
    if (own->of_lines & IS_STRAIGHT)
        add_once(arena, found, "straight segments");
}

strings traits_of_text(mb_arena *arena, const text_pattern *like)
{
    const text_layout *layout = &like->layout;
    strings found = {0};
    if (layout->passages.count > 1)
        PUSH(arena, found,
             layout->sizes.count > 0 ? "the layout and its stated sizes" : "the layout");
    for (size_t i = 0; i < layout->passages.count; i++) {
        const matched_passage each = match_passage(like, layout, i);
        add_traits(arena, &each, &found);
    }
    return found;
}
