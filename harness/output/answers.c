#include "harness/output/answers.h"

#include <math.h>

#include "harness/output/labels.h"
#include "harness/support/spans.h"
#include "maze/formats/lines.h"

enum { MOST_ANSWERS = 100000 };

/* Whether only a comma parts this number from the next. Any index will do. */
static bool is_joined(numeral_list all, size_t index)
{
    if (index >= all.count || index + 1 == all.count)
        return false;
    const mb_span own = all.items[index].source;
    const char *end = end_of_span(own);
    return *end == ',' && end + 1 == all.items[index + 1].source.bytes;
}

static bool begins_point(numeral_list all, size_t index)
{
    return is_joined(all, index) && !is_joined(all, index - 1) && !is_joined(all, index + 1);
}

static uint32_t place_in_point(numeral_list all, size_t index)
{
    return begins_point(all, index) ? 1 : begins_point(all, index - 1) ? 2 : 0;
}

static void take_numbers(mb_arena *arena, mb_arena *scratch, mb_span line, answer_list *all)
{
    const numeral_list numbers = find_numerals(scratch, line);
    EACH (number, numbers) {
        const bool is_none = isinf(number->value);
        const bool is_time = number->is_in_seconds ||
                             (!is_none && number->unit < 1 && label_of(NULL, number).is_time);
        const bool is_verdict = is_no(number->source) && number->word_after.length == 0;
        if (!number->is_heading && !is_time)
            PUSH(arena, *all,
                 (stated_answer){is_none && !is_verdict ? "none" : copy_span(arena, number->source),
                                 number->value, number->unit,
                                 .place =
                                     place_in_point(numbers, (size_t)(number - numbers.items))});
    }
}

static void take_word(mb_arena *arena, const char *line, answer_list *all)
{
    const char *start = strchr(line, ':') ? strchr(line, ':') + 1 : line;
    mb_span rest = {start, strcspn(start, "([]")}, last = {0};
    if (strcspn(start, DIGITS) < rest.length)
        return; /* a heading or a timing */
    for (mb_span word; (word = mb_take_word(&rest)).length > 0;)
        last = word;
    const bool is_yes = mb_is_word(last, "yes") || mb_is_word(last, "true");
    if (mb_is_word(last, "no"))
        PUSH(arena, *all, (stated_answer){copy_span(arena, last), INFINITY});
    else if (last.length > 0)
        PUSH(arena, *all, (stated_answer){is_yes ? "yes" : copy_span(arena, last), NAN});
}

static answer_list take_lines(mb_arena *arena, mb_span plain, bool takes_any_word)
{
    answer_list all = {0};
    SCRATCH_ARENA(scratch);
    mb_lines lines = {plain};
    uint32_t part = 0; /* a label may have a line to itself */
    for (mb_span span; all.count < MOST_ANSWERS && mb_lines_next(&lines, &span);) {
        mb_arena_reset(&scratch);
        const char *line = copy_span(&scratch, span);
        const size_t before = all.count;
        const uint32_t named = part_named_in(span);
        part = named ? named : part;
        take_numbers(arena, &scratch, span_from(line), &all);
        if (all.count == before && (takes_any_word || (named && strchr(line, ':'))))
            take_word(arena, line, &all);
        if (all.count == before + 1)
            all.items[before].part = part;
        part = all.count > before ? 0 : part;
    }
    return all;
}

answer_list find_answers(mb_arena *arena, mb_span plain)
{
    const answer_list numbers = take_lines(arena, plain, false);
    return numbers.count > 0 ? numbers : take_lines(arena, plain, true);
}
