#include "harness/against/answers.h"

#include <ctype.h>
#include <math.h>
#include <strings.h>

#include "harness/output/numbers.h"
#include "maze/formats/lines.h"

enum { MOST_ANSWERS = 100000 };

static bool is_among(mb_span word, const char *const *words)
{
    while (*words && !mb_is_word(word, *words))
        words++;
    return *words != NULL;
}

/* The letters at the end, past any of the `skipped` characters. */
static mb_span last_letters(mb_span label, const char *skipped)
{
    size_t end = label.length;
    while (end > 0 && strchr(skipped, label.bytes[end - 1]))
        end--;
    size_t start = end;
    while (start > 0 && isalpha((uint8_t)label.bytes[start - 1]))
        start--;
    return (mb_span){label.bytes + start, end - start};
}

/* From "Part 2", "part_2" or "Part Two"; or 0. */
static int part_named_in(const char *line)
{
    for (const char *at = line; *at; at++) {
        if (strncasecmp(at, "part", 4) != 0 && strncasecmp(at, "star", 4) != 0)
            continue;
        const char *name = at + 4 + strspn(at + 4, " _#");
        if (*name >= '1' && *name <= '9' && !isdigit((uint8_t)name[1]))
            return *name - '0';
        if (strncasecmp(name, "one", 3) == 0 || strncasecmp(name, "two", 3) == 0)
            return tolower((uint8_t)*name) == 'o' ? 1 : 2;
    }
    return 0;
}

/* The 1 of "Part 1: 5" or of "1) 5", or a time that has no unit. */
static bool is_dressing(const numeral *number, const char *after, bool is_last)
{
    static const char *const headings[] = {"part", "day", "case", "test", "year", NULL};
    static const char *const times[] = {"time", "elapsed", "took", "runtime", "duration", NULL};
    if (!isfinite(number->value))
        return false;
    if (number->unit < 1)
        return is_among(last_letters(number->label, " :="), times);
    return is_among(last_letters(number->label, " #"), headings) ||
           (!is_last && (*after == ':' || (number->label.length == 0 && strchr(").", *after))));
}

static void take_numbers(mb_arena *arena, mb_arena *scratch, mb_span line, answer_list *all)
{
    const numeral_list numbers = find_numerals(scratch, line);
    EACH (number, numbers) {
        const char *start = number->label.bytes + number->label.length;
        const mb_span shown = mb_trim((mb_span){start, (size_t)(number->word_after.bytes - start)});
        if (!is_dressing(number, shown.bytes + shown.length,
                         number == &numbers.items[numbers.count - 1]))
            PUSH(arena, *all,
                 (given_answer){isinf(number->value) ? "none" : copy_span(arena, shown),
                                number->value, number->unit});
    }
}

static void take_word(mb_arena *arena, const char *line, answer_list *all)
{
    const char *start = strchr(line, ':') ? strchr(line, ':') + 1 : line;
    mb_span rest = {start, strcspn(start, "([]")}, last = {0};
    if (strcspn(start, "0123456789") < rest.length)
        return; /* a heading or a timing */
    for (mb_span word; (word = mb_take_word(&rest)).length > 0;)
        last = word;
    const bool is_yes = mb_is_word(last, "yes") || mb_is_word(last, "true");
    if (mb_is_word(last, "no"))
        PUSH(arena, *all, (given_answer){"none", INFINITY});
    else if (last.length > 0)
        PUSH(arena, *all, (given_answer){is_yes ? "yes" : copy_span(arena, last), NAN});
}

static answer_list take_lines(mb_arena *arena, mb_span plain, bool takes_any_word)
{
    answer_list all = {0};
    mb_arena scratch = {0};
    mb_lines lines = {plain};
    int part = 0; /* a label may have a line to itself */
    for (mb_span span; all.count < MOST_ANSWERS && mb_lines_next(&lines, &span);) {
        mb_arena_reset(&scratch);
        const char *line = copy_span(&scratch, span);
        const size_t before = all.count;
        const int named = part_named_in(line);
        part = named ? named : part;
        take_numbers(arena, &scratch, span_from(line), &all);
        if (all.count == before && (takes_any_word || (named && strchr(line, ':'))))
            take_word(arena, line, &all);
        if (all.count == before + 1)
            all.items[before].part = part;
        part = all.count > before ? 0 : part;
    }
    mb_arena_free(&scratch);
    return all;
}

answer_list answers_of(mb_arena *arena, mb_span plain)
{
    const answer_list numbers = take_lines(arena, plain, false);
    return numbers.count > 0 ? numbers : take_lines(arena, plain, true);
}

bool means_none(const given_answer *answer)
{
    const double value = answer->value;
    return isinf(value) || value == -1 || value == INT32_MAX || value == UINT32_MAX ||
           value == 0x1p63 || value == 0x1p64;
}

static bool has_same_digits(const char *a, const char *b)
{
    for (;; a++, b++) {
        a += strspn(a, ",_");
        b += strspn(b, ",_");
        if (!isdigit((uint8_t)*a) || *a != *b)
            return !isdigit((uint8_t)*a) && !isdigit((uint8_t)*b);
    }
}

bool is_same_answer(const given_answer *a, const given_answer *b)
{
    if (isnan(a->value) || isnan(b->value))
        return equal(a->shown, b->shown);
    if (means_none(a) || means_none(b))
        return means_none(a) && means_none(b);
    if (a->unit == 1 && b->unit == 1) /* past 2^53 a double no longer tells them apart */
        return a->value == b->value && (a->value < 0x1p53 || has_same_digits(a->shown, b->shown));
    const double rounding = a->unit != 1 && b->unit != 1 ? MB_MAX(a->unit, b->unit) / 2 : 0;
    return fabs(a->value - b->value) <= rounding + 1e-12 * fabs(a->value);
}
