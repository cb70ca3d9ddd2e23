/* A trait is anything from a short list that is true of the whole example. It may be so by chance;
 * but a trait too many only hides a bug, and one too few blames a program that has none. */
#include "harness/puzzle/text_pattern.h"

#include <stdlib.h>

#include "harness/formats/read.h"
#include "harness/formats/write.h"
#include "maze/formats/lines.h"

enum {
    MOST_COLUMNS = 6,
    MOST_LIMITS = 6,
    NO_LIMIT = -1,
    SHORT_LIST = 12,
    LONGEST_NAME = 16,
    LONG_SIDE = 16
};

#define NO_TILE INT64_MIN

/* Of the numbers in one column. Each stays so far below each limit: by 1, by 0, or NO_LIMIT. */
typedef struct column {
    int64_t least, most;
    int64_t margins[MOST_LIMITS];
    bool follows_limit; /* which it comes so near that it may grow with it, past its most */
    bool is_side;
} column;

/* What may be true of a line, as bits. Its numbers are taken in pairs, as points. */
enum {
    IS_STRAIGHT = 1 << 0, /* from each point to the next: level, upright or diagonal */
    IS_AXIAL = 1 << 1,    /* and never diagonal */
    HAS_LENGTH = 1 << 2,
    IS_NOT_LEAST = 1 << 3, /* in every column, as the start of a walk would be */
    IS_NOT_MOST = 1 << 4,
    FIRST_READING = 5, /* a bit for each way to read the points: all are on one kind of tile */
    READINGS = 4,
    ON_TILES = ((1 << READINGS) - 1) << FIRST_READING,
    FIRST_ORDER = FIRST_READING + READINGS /* and for each two columns: the earlier is no greater */
};

typedef struct passage_traits {
    size_t period; /* after which the columns of a line repeat */
    column columns[MOST_COLUMNS];
    uint32_t of_lines;
    int64_t tiles[READINGS]; /* under its points, where the grid has only a few kinds */
    line_list sorted;        /* its lines, by their spelling */
    bool has_distinct_lines;
    bool is_pair;          /* of lines, such as a start and a goal, and so no list of any length */
    bool has_fixed_length; /* of a word */
} passage_traits;

/* Numbers that may bound those of other lines: the sides of the grid, and those of a heading. */
typedef struct limit_list {
    int64_t of[MOST_LIMITS];
    size_t count;
} limit_list;

static limit_list limits_on(const text_layout *layout, const passage *bounded)
{
    limit_list found = {0};
    const passage *grid = grid_in(layout), *heading = layout->passages.items;
    if (grid)
        found = (limit_list){{size_of_passage(grid).width, size_of_passage(grid).height}, 2};
    const text_line *first = heading->lines.items;
    const size_t count =
        heading->kind == NUMBER_LINE && heading != bounded ? first->numbers.count : 0;
    for (size_t i = 0; i < count && found.count < MOST_LIMITS; i++)
        if (!states_size(layout, heading, i))
            found.of[found.count++] = first->numbers.items[i].value;
    return found;
}

static int64_t most_within(const column *own, const limit_list *limits)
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

/* One passage of a text that follows the pattern. */
typedef struct follower {
    const text_layout *layout;
    passage *own;
    const passage *model;
    const passage_traits *traits;
    limit_list limits;
} follower;

static follower follower_at(const text_pattern *like, const text_layout *layout, size_t index)
{
    passage *own = &layout->passages.items[index];
    return (follower){layout, own, &like->layout.passages.items[index], &like->traits[index],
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
static size_t next_point(const follower *self, const text_line *line, size_t from)
{
    while (from < line->numbers.count && states_size(self->layout, self->own, from))
        from++;
    return from + 1 < line->numbers.count ? from : SIZE_MAX;
}

static uint32_t traits_on_grid(const follower *self, const text_line *line)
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
    uint32_t found = count >= 4 && count % 2 == 0 ? IS_STRAIGHT | IS_AXIAL | HAS_LENGTH : 0;
    for (size_t i = 2; found && i < count; i += 2) {
        const int64_t across = llabs(at[i].value - at[i - 2].value),
                      down = llabs(at[i + 1].value - at[i - 1].value);
        const bool is_axial = across == 0 || down == 0;
        found &= (is_axial ? IS_AXIAL : 0U) | (is_axial || across == down ? IS_STRAIGHT : 0U) |
                 (across + down > 0 ? HAS_LENGTH : 0U);
    }
    return found;
}

static uint32_t traits_of_line(const follower *self, const text_line *line)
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
    return count <= MOST_COLUMNS ? count : 2 - count % 2;
}

/* A few numbers are unlikely to show their least, and a single one shows neither end. */
static column learn_column(const follower *self, size_t place)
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

static void learn_numbers(const text_pattern *like, const follower *self, passage_traits *made)
{
    enum { FEW_KINDS = 4 };
    const line_list lines = self->own->lines;
    made->period = period_of(lines);
    for (size_t i = 0; i < made->period; i++)
        made->columns[i] = learn_column(self, i);
    const size_t first = next_point(self, lines.items, 0);
    const bool has_tiles =
        first != SIZE_MAX && like->grid.board.tiles && like->grid.symbols.count <= FEW_KINDS;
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
    const follower self = follower_at(like, &like->layout, index);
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
    for (size_t i = 1; i < like->layout.passages.count && !grid_in(&like->layout); i++)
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

/* Keeping. */

static bool fits_line(const follower *self, const text_line *line)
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
        const follower each = follower_at(like, other, i);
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

static void add_traits(mb_arena *arena, const follower *self, strings *found)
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
        const follower each = follower_at(like, layout, i);
        add_traits(arena, &each, &found);
    }
    return found;
}

/* Drawing. */

const char *rows_like(mb_arena *arena, const text_pattern *like, const mb_alphabet *tiles,
                      const mb_board *board)
{
    return write_in_alphabet(arena, &like->grid.style, tiles, NULL, board).bytes;
}

static int64_t draw_between(mb_random *random, int64_t least, int64_t most)
{
    return least + (int64_t)(mb_random_next(random) % (uint64_t)MB_MAX(most - least + 1, 1));
}

/* About as often the example's own, a few, and any up to that. */
static size_t draw_length(size_t example, mb_random *random)
{
    const uint32_t choice = mb_random_below(random, 3);
    const size_t most = choice == 1 ? SHORT_LIST : MB_MAX(example, 2 * SHORT_LIST);
    return choice == 0 ? example : (size_t)draw_between(random, 1, (int64_t)most);
}

size_t draw_line_count(const text_pattern *like, mb_random *random)
{
    return draw_length(count_lines(&like->layout), random);
}

static const text_line *any_line(const passage *one, mb_random *random)
{
    return &one->lines.items[mb_random_below(random, (uint32_t)one->lines.count)];
}

static text_line draw_word(mb_arena *arena, const follower *self, mb_random *random)
{
    text word = {.arena = arena};
    const size_t usual = mb_count_characters(self->model->lines.items->whole);
    for (size_t left = self->traits->has_fixed_length ? usual : draw_length(usual, random);
         left > 0;) {
        const mb_span from = any_line(self->model, random)->whole;
        const mb_span rest = mb_after(from, mb_random_below(random, (uint32_t)from.length));
        const bool is_within_character = (*rest.bytes & 0xc0) == 0x80 && rest.bytes > from.bytes;
        if (!is_within_character)
            put_bytes(&word, rest.bytes, mb_decode_utf8(rest, &(uint32_t){0}));
        left -= !is_within_character;
    }
    return (text_line){span_of(&word)};
}

/* Each segment gets the direction of the model's, or its opposite. */
static void straighten(const text_line *model, const text_line *line, mb_random *random)
{
    const text_number *was = model->numbers.items;
    text_number *at = line->numbers.items;
    for (size_t i = 2; i < line->numbers.count; i += 2) {
        const int64_t across = at[i].value - at[i - 2].value;
        if (was[i].value == was[i - 2].value)
            at[i].value = at[i - 2].value;
        else if (was[i + 1].value == was[i - 1].value)
            at[i + 1].value = at[i - 1].value;
        else
            at[i + 1].value = at[i - 1].value + (mb_random_percent(random, 50) ? across : -across);
    }
}

/* No number is more than `spread` above its least. */
static text_line draw_numbers(mb_arena *arena, const follower *self, int64_t spread,
                              mb_random *random)
{
    const text_line *model = any_line(self->model, random);
    text_line made = {model->whole};
    for (size_t i = 0; i < model->numbers.count; i++) {
        const column *range = &self->traits->columns[i % self->traits->period];
        const int64_t most = MB_MIN(most_within(range, &self->limits), range->least + spread);
        PUSH(arena, made.numbers,
             (text_number){model->numbers.items[i].spelling,
                           draw_between(random, range->least, most)});
    }
    if (self->traits->of_lines & IS_STRAIGHT)
        straighten(model, &made, random);
    return made;
}

static bool is_new(uint64_t *seen, size_t bits, const text_line *line)
{
    uint64_t hash = HASH_START;
    EACH (number, line->numbers)
        hash = hash_bytes(hash, &number->value, sizeof number->value);
    const size_t bit = mb_random_next(&(mb_random){hash}) % bits;
    const bool was_seen = mb_bit(seen, bit);
    mb_set_bit(seen, bit);
    return !was_seen;
}

/* A few numbers from a wide range never meet, so half the time they are kept close. The passage
 * gets fewer lines if there is no room for more. */
static void draw_passage(mb_arena *arena, const follower *self, size_t count, mb_random *random)
{
    enum { TRIES_FOR_A_LINE = 40, BITS_FOR_A_LINE = 64 };
    const bool is_close = count <= 2 * SHORT_LIST && !self->traits->columns->follows_limit &&
                          mb_random_percent(random, 50);
    const int64_t spread = INT64_C(1) << (is_close ? mb_random_between(random, 2, 6) : 60);
    const passage_kind kind = self->own->kind;
    uint64_t *seen = NEW(arena, uint64_t, count);
    line_list made = {0};
    for (size_t tries = 0; made.count < count && tries < TRIES_FOR_A_LINE; tries++) {
        const text_line line = kind == MIXED_LINES ? *any_line(self->model, random)
                               : kind == WORDS     ? draw_word(arena, self, random)
                                                   : draw_numbers(arena, self, spread, random);
        if (fits_line(self, &line) &&
            (!self->traits->has_distinct_lines || is_new(seen, BITS_FOR_A_LINE * count, &line))) {
            PUSH(arena, made, line);
            tries = 0;
        }
    }
    self->own->lines = made;
}

/* Points within stated sides matter only if they fill a fair share of that rectangle. */
static size_t count_to_fill(const follower *self, size_t otherwise, mb_random *random)
{
    enum { LARGEST_FILLED = 1000 };
    const column *both = self->traits->columns;
    if (self->own->kind != RECORDS || self->traits->period != 2 || !both[0].follows_limit ||
        !both[1].follows_limit)
        return otherwise;
    const double area = (double)(most_within(&both[0], &self->limits) - both[0].least + 1) *
                        (double)(most_within(&both[1], &self->limits) - both[1].least + 1);
    return area > 0 && area <= LARGEST_FILLED && mb_random_percent(random, 70)
               ? 1 + (size_t)(area * mb_random_below(random, 40) / 100)
               : otherwise;
}

const char *draw_text(mb_arena *arena, const text_pattern *like, const char *rows, size_t lines,
                      mb_random *random)
{
    text_layout made = {.grid = like->layout.grid, .sizes = like->layout.sizes};
    APPEND(arena, made.passages, like->layout.passages);
    if (rows)
        grid_in(&made)->lines = lines_of(arena, rows);
    const size_t all = count_lines(&like->layout);
    for (size_t i = 0; i < made.passages.count; i++) {
        const follower each = follower_at(like, &made, i);
        const size_t usual = each.model->lines.count;
        if (each.own->kind == FIXED_LINE || each.own == grid_in(&made))
            continue;
        const bool is_fixed = usual == 1 || each.traits->is_pair;
        const size_t count = rows ? draw_length(usual, random) : MB_MAX(usual * lines / all, 1);
        draw_passage(arena, &each, is_fixed ? usual : count_to_fill(&each, count, random), random);
        if (each.own->lines.count < (is_fixed ? usual : 1))
            return NULL;
    }
    return write_layout(arena, &made);
}
