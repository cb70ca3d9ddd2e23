#include "harness/output/answers.h"

#include <ctype.h>
#include <math.h>
#include <strings.h>

#include "harness/output/numbers.h"
#include "maze/formats/lines.h"

enum { MOST_ANSWERS = 100000 };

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

uint32_t part_named_in(const char *line)
{
    static const char *const names[][3] = {{"one", "a"}, {"two", "b"}, {"three", "c"}};
    uint32_t part = 0;
    for (const char *at = line; *at; at++) {
        if (strncasecmp(at, "part", 4) != 0 && strncasecmp(at, "star", 4) != 0)
            continue;
        const char *name = at + 4 + strspn(at + 4, " _#-");
        if (*name >= '1' && *name <= '9' && !isdigit((uint8_t)name[1]))
            part = (uint32_t)(*name - '0');
        for (uint32_t i = 0; i < MB_COUNT(names); i++)
            part = is_one_of(word_at(name), names[i]) ? i + 1 : part;
    }
    return part;
}

/* The 1 of "Part 1: 5" or of "1) 5", or a time that has no unit. */
static bool is_label_or_time(const numeral *number, const char *after, bool is_last)
{
    static const char *const headings[] = {"part", "day", "case", "test", "year", NULL};
    static const char *const times[] = {"time", "elapsed", "took", "runtime", "duration", NULL};
    if (!isfinite(number->value))
        return false;
    if (number->unit < 1)
        return is_one_of(last_letters(number->label, " :="), times);
    return is_one_of(last_letters(number->label, " #"), headings) ||
           (!is_last && (*after == ':' || (number->label.length == 0 && strchr(").", *after))));
}

static void take_numbers(mb_arena *arena, mb_arena *scratch, mb_span line, answer_list *all)
{
    const numeral_list numbers = find_numerals(scratch, line);
    EACH (number, numbers) {
        const char *start = number->label.bytes + number->label.length;
        const mb_span shown = mb_trim((mb_span){start, (size_t)(number->word_after.bytes - start)});
        if (!is_label_or_time(number, shown.bytes + shown.length,
                              number == &numbers.items[numbers.count - 1]))
            PUSH(arena, *all,
                 (stated_answer){isinf(number->value) ? "none" : copy_span(arena, shown),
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
        PUSH(arena, *all, (stated_answer){"none", INFINITY});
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
        const uint32_t named = part_named_in(line);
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
