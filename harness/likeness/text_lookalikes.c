/* Random texts that keep a pattern. Each line is drawn like one of the example's, until it fits. */
#include "harness/formats/write.h"
#include "harness/likeness/text_traits.h"
#include "maze/formats/lines.h"

enum { LONGER_LIST = 2 * SHORT_LIST };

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
    const size_t most = choice == 1 ? SHORT_LIST : MB_MAX(example, LONGER_LIST);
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

static text_line draw_word(mb_arena *arena, const matched_passage *self, mb_random *random)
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
static text_line draw_numbers(mb_arena *arena, const matched_passage *self, int64_t spread,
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

/* A clash of hashes only costs another try. */
static bool is_new(uint64_t *seen, size_t bits, const text_line *line)
{
    uint64_t hash = HASH_START;
    EACH (number, line->numbers)
        hash = hash_bytes(hash, &number->value, sizeof number->value);
    return mb_claim_bit(seen, mb_random_next(&(mb_random){hash}) % bits);
}

/* A few numbers from a wide range never meet, so half the time they are kept close. The passage
 * gets fewer lines if there is no room for more. */
static void draw_passage(mb_arena *arena, const matched_passage *self, size_t count,
                         mb_random *random)
{
    enum { TRIES_FOR_A_LINE = 40, BITS_FOR_A_LINE = 64 };
    const bool is_close = count <= LONGER_LIST && !self->traits->columns->follows_limit &&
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
static size_t count_to_fill(const matched_passage *self, size_t otherwise, mb_random *random)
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
        const matched_passage each = match_passage(like, &made, i);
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
