#include "harness/puzzle/stated.h"

#include <ctype.h>
#include <math.h>

bool means_none(const stated_answer *answer)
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

bool is_same_answer(const stated_answer *a, const stated_answer *b)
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

bool are_same_answers(answer_list one, answer_list other)
{
    bool are_same = one.count == other.count;
    for (size_t i = 0; are_same && i < one.count; i++)
        are_same = is_same_answer(&one.items[i], &other.items[i]);
    return are_same;
}

answer_list copy_answers(mb_arena *arena, answer_list answers)
{
    answer_list copy = {0};
    APPEND(arena, copy, answers);
    EACH (each, copy)
        each->shown = format(arena, "%s", each->shown);
    return copy;
}

const char *answers_text(mb_arena *arena, answer_list answers)
{
    enum { MOST_SHOWN = 40 };
    text out = {.arena = arena};
    for (size_t i = 0; i < MB_MIN(answers.count, MOST_SHOWN); i++)
        putf(&out, "%s%.100s", i > 0 ? ", " : "", answers.items[i].shown);
    put(&out, answers.count > MOST_SHOWN ? ", ..." : "");
    return string_of(&out);
}
