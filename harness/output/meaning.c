#include "harness/output/meaning.h"

#include <math.h>
#include <strings.h>

#include "harness/puzzle/stated.h"
#include "harness/support/escape.h"
#include "harness/support/spans.h"
#include "maze/formats/lines.h"

static mb_span word_of_code(mb_cost code)
{
    return span_from(is_text_code(code) ? text_of_code(code) : "");
}

static bool is_yes_or_no(mb_cost code)
{
    return is_yes(word_of_code(code)) || is_no(word_of_code(code));
}

bool shares_spellings(mb_cost code)
{
    return code == MB_INFINITE || code <= 1 || code == code_of_number(-1) || is_yes_or_no(code);
}

/* C prints a boolean as 1 or 0. */
static bool says_yes(const numeral *found)
{
    return is_yes(found->source) || found->value == 1;
}

static bool says_no(const numeral *found)
{
    return is_no(found->source) || isinf(found->value) || found->value == 0 || found->value == -1;
}

/* The first may have its digits in groups, as 12,345 and 12_345 do. */
static bool has_same_digits(mb_span one, const char *other)
{
    for (size_t i = 0; i < one.length; i++)
        if (!strchr(",_", one.bytes[i]) && one.bytes[i] != *other++)
            return false;
    return *other == '\0';
}

static bool is_same_list(const char *one, const char *other)
{
    for (size_t length; (length = strcspn(one, ", ")) > 0;) {
        if (length != strcspn(other, ", ") || memcmp(one, other, length) != 0)
            return false;
        one += length + strspn(one + length, ", ");
        other += length + strspn(other + length, ", ");
    }
    return *other == '\0';
}

bool is_nearly_whole(double value)
{
    return fabs(value - round(value)) <= fmin(1e-6 * fabs(value), 0.01);
}

/* From 2^53 on, only the digits can tell. */
static bool is_exact_number(const numeral *found)
{
    return fabs(found->value) < LARGEST_ANSWER && is_nearly_whole(found->value);
}

bool states_answer(const numeral *found, mb_cost code)
{
    if (code == MB_INFINITE)
        return isinf(found->value) || is_no(found->source);
    if (is_yes_or_no(code))
        return is_yes(word_of_code(code)) ? says_yes(found) : says_no(found);
    if (form_of_code(code) == A_LIST)
        return found->text && is_same_list(found->text, text_of_code(code));
    if (form_of_code(code) == A_WORD)
        return same_bytes(found->source, word_of_code(code));
    if (!is_text_code(code) && is_exact_number(found))
        return round(found->value) == (double)number_of_code(code);
    SCRATCH_ARENA(arena);
    return !isinf(found->value) && (!found->text || found->value < 2.0 * LARGEST_ANSWER) &&
           has_same_digits(found->source, spell_code(&arena, code));
}

double value_beside(const numeral *found, mb_cost code)
{
    return is_text_code(code) && states_answer(found, code) ? real_of_code(code) : found->value;
}

bool is_word_for_yes_or_no(const numeral *found)
{
    return is_yes(found->source) || states_answer(found, MB_INFINITE);
}

bool has_form_of(const numeral *found, mb_cost code)
{
    if (is_yes_or_no(code))
        return is_word_for_yes_or_no(found);
    return found->text && found->form == form_of_code(code);
}

bool is_near_power_of_ten(double value, double least)
{
    const double power = pow(10, round(log10(value)));
    return power >= least && fabs(value - power) <= 1;
}

bool is_stock_for_none(double value)
{
    return means_none(&(stated_answer){.value = value}) || value == 0x3f3f3f3f ||
           value == LARGEST_ANSWER - 1 || is_near_power_of_ten(value, 1e9);
}

/* So that it is equal to a model's answer, it is spelt as the script would. */
static mb_cost opposite_of(mb_cost code)
{
    static const char *const pairs[][2] = {
        {"YES", "NO"}, {"Yes", "No"}, {"yes", "no"}, {"True", "False"}, {"possible", "impossible"}};
    for (size_t i = 0; i < 2 * MB_COUNT(pairs); i++)
        if (equal(text_of_code(code), pairs[i / 2][i % 2]))
            return code_of_text(pairs[i / 2][1 - i % 2]);
    return code_of_text(is_yes(word_of_code(code)) ? "false" : "true");
}

/* Where there is an answer, such a number is wrong however it is read. Where there is none, it must
 * not be one that may be meant as an answer. */
static bool stands_for_none(const answer_forms *forms, const numeral *found, mb_cost truth)
{
    if (found->value == -1)
        return truth == MB_INFINITE || !forms->has_negative;
    if (truth == MB_INFINITE && found->value <= 0)
        return !forms->has_negative && (found->value < 0 || !forms->has_zero);
    return !found->text && is_stock_for_none(found->value);
}

static mb_cost code_of_printed(mb_span printed)
{
    SCRATCH_ARENA(arena);
    printed.length = MB_MIN(printed.length, LONGEST_ANSWER);
    return code_of_text(printable(&arena, copy_span(&arena, printed)));
}

/* Yes and no may be in either case. */
static bool is_very_word(const numeral *found, mb_cost code)
{
    return found->text && is_text_code(code) &&
           (is_yes_or_no(code) ? strcasecmp : strcmp)(found->text, text_of_code(code)) == 0;
}

/* Then it stands for no word. */
static bool may_be_meant_as_number(const answer_forms *forms, const numeral *found)
{
    return forms->has[A_NUMBER] && !found->text && isfinite(found->value) &&
           (found->value >= 0 || forms->has_negative);
}

/* Where NO and IMPOSSIBLE are both right at times, neither stands for the other. */
mb_cost code_of_numeral(const answer_forms *forms, const numeral *found, mb_cost truth)
{
    if (is_very_word(found, truth))
        return truth;
    for (size_t i = 0; i < MB_MIN(forms->word_count, MOST_KNOWN_WORDS); i++)
        if (is_very_word(found, forms->words[i]))
            return forms->words[i];
    if (is_yes_or_no(truth) && (says_yes(found) || says_no(found))) {
        if (!may_be_meant_as_number(forms, found))
            return states_answer(found, truth) ? truth : opposite_of(truth);
    } else if (states_answer(found, truth)) {
        return truth;
    }
    if (stands_for_none(forms, found, truth))
        return MB_INFINITE;
    if (is_exact_number(found) && !(found->text && is_text_code(truth)))
        return code_of_number((int64_t)round(found->value));
    return code_of_printed(found->text ? span_from(found->text) : found->source);
}

mb_cost code_of_sole_answer(const char *answer, mb_cost truth)
{
    SCRATCH_ARENA(arena);
    const mb_span whole = mb_trim(span_from(answer));
    if (is_text_code(truth) && equal(answer, text_of_code(truth)))
        return truth;
    if (whole.length == 0)
        return MB_INFINITE;
    answer_forms forms = {.has_zero = true, .has_negative = true};
    note_answer(&forms, truth);
    const numeral_list all = find_numerals_in(&arena, span_from(answer), &forms);
    const bool is_one =
        all.count == 1 && (all.items->form == A_LIST || all.items->source.length == whole.length);
    return is_one ? code_of_numeral(&forms, all.items, truth) : code_of_printed(whole);
}
