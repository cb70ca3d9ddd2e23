#include "harness/output/forms.h"

#include <ctype.h>

#include "harness/output/numbers.h"
#include "harness/support/spans.h"
#include "maze/formats/lines.h"

#define QUOTES "\"'`"

static bool is_made_of(const char *answer, const char *characters)
{
    return answer[strspn(answer, characters)] == '\0' && strpbrk(answer, DIGITS);
}

form form_of_code(mb_cost code)
{
    if (!is_text_code(code))
        return code == MB_INFINITE ? NO_FORM : A_NUMBER;
    const char *answer = text_of_code(code);
    if (is_made_of(answer + (*answer == '-'), DIGITS "."))
        return A_NUMBER;
    return is_made_of(answer, DIGITS "-, ") && strpbrk(answer, ", ") ? A_LIST : A_WORD;
}

static size_t count_numbers(const char *list)
{
    size_t count = 0;
    for (; (list = strpbrk(list, DIGITS)); list += strspn(list, DIGITS))
        count++;
    return count;
}

bool is_known_word(const answer_forms *forms, mb_span word)
{
    for (size_t i = 0; i < MB_MIN(forms->word_count, MOST_KNOWN_WORDS); i++) {
        const mb_span known = span_from(text_of_code(forms->words[i]));
        if (same_bytes(known, word) ||
            ((is_yes(known) || is_no(known)) && (is_yes(word) || is_no(word))))
            return true;
    }
    return false;
}

void note_answer(answer_forms *forms, mb_cost code)
{
    const form kind = form_of_code(code);
    forms->first = forms->first ? forms->first : kind;
    if (kind == A_LIST) {
        const size_t length = count_numbers(text_of_code(code));
        forms->list_length =
            !forms->has[A_LIST] || forms->list_length == length ? length : SIZE_MAX;
    } else if (kind == A_WORD) {
        for (const char *at = text_of_code(code); *at; at++)
            forms->is_in_words[(uint8_t)*at] = true;
        forms->words[forms->word_count++ % MOST_KNOWN_WORDS] = code;
    } else if (kind == A_NUMBER && !is_text_code(code)) {
        forms->has_zero |= code == 0;
        forms->has_negative |= number_of_code(code) < 0;
    }
    forms->has[kind] = true;
}

bool is_yes(mb_span word)
{
    return is_among(word, "yes true");
}

bool is_no(mb_span word)
{
    return is_among(word, "no false impossible");
}

/* Lists. The functions that read something return its end, or NULL if it is not there. */

/* How closely two numbers are joined. In "22 6,1" the closer joint makes the list. */
typedef enum joint { APART, BY_BLANKS, BY_COMMA_AND_MORE, BY_COMMA } joint;

/* A whole number that is no time. */
static const char *past_item(const char *at)
{
    const char *digits = at + (*at == '-'), *end = digits + strspn(digits, DIGITS);
    if (end == digits || isalpha((uint8_t)*end) || (*end == '.' && isdigit((uint8_t)end[1])))
        return NULL;
    return is_time_unit(word_at(end + (*end == ' '))) ? NULL : end;
}

/* x=, or row": */
static const char *past_key(const char *at)
{
    const mb_span key = word_at(at);
    const char *end = at + key.length + strspn(at + key.length, QUOTES " ");
    return is_among(key, "x y z r c row col column") && (*end == ':' || *end == '=')
               ? end + 1 + strspn(end + 1, " ")
               : NULL;
}

/* Of the number that ends here and the one after it, whose start is stored. */
static joint joint_after(const answer_forms *forms, const char *end, bool has_keys,
                         const char **next)
{
    const char *comma = end + strspn(end, QUOTES " \t");
    *next = *comma == ',' ? comma + 1 + strspn(comma + 1, QUOTES " \t\n")
                          : end + strspn(end, forms->has_columns ? " \t\n" : " \t");
    *next = has_keys ? past_key(*next) : *next;
    if (!*next || *next == end || !past_item(*next))
        return APART;
    if (has_keys || (*comma == ',' && *next == end + 1))
        return BY_COMMA;
    return *comma == ',' ? BY_COMMA_AND_MORE : BY_BLANKS;
}

/* The numbers from this one on that are joined alike, up to any that is joined more closely to the
 * next. */
static size_t count_joined(const answer_forms *forms, const char *at, bool has_keys)
{
    const joint first = joint_after(forms, past_item(at), has_keys, &at);
    size_t count = 1;
    for (joint next = first; next == first && first != APART; count += next <= first)
        next = joint_after(forms, past_item(at), has_keys, &at);
    return count;
}

/* In "22 6 1", one of the numbers is another part's. */
static size_t length_of_list(const answer_forms *forms, size_t joined)
{
    if (!forms->has[A_NUMBER] || joined - 1 != forms->list_length)
        return joined;
    return forms->first == A_LIST ? forms->list_length : 1;
}

static found_text find_list(mb_arena *arena, const answer_forms *forms, const char *start)
{
    const bool has_keys = past_key(start) != NULL;
    const char *at = has_keys ? past_key(start) : start, *end = past_item(at);
    const size_t length = end ? length_of_list(forms, count_joined(forms, at, has_keys)) : 0;
    if (length < 2)
        return (found_text){0};
    strings items = {0};
    for (; items.count < length; joint_after(forms, end, has_keys, &at)) {
        end = past_item(at);
        PUSH(arena, items, copy_span(arena, span_between(at, end)));
    }
    const bool is_y_first = length == 2 && tolower((uint8_t)*start) == 'y';
    return (found_text){A_LIST, span_between(start, end),
                        is_y_first ? format(arena, "%s,%s", items.items[1], items.items[0])
                                   : join(arena, items, ",")};
}

/* Words. */

static bool is_in_word(const answer_forms *forms, char c)
{
    return c != '\0' && c != '\n' &&
           (forms->is_in_words[(uint8_t)c] || is_letter(c) || isdigit((uint8_t)c));
}

static bool is_spelt_like_answers(const answer_forms *forms, mb_span word)
{
    for (size_t i = 0; i < word.length; i++)
        if (!forms->is_in_words[(uint8_t)word.bytes[i]])
            return false;
    return true;
}

/* Nothing comes before it but a label with its colon, or an opening quote. */
static bool begins_clause(const char *line, const char *at)
{
    while (at > line && strchr(" \t([", at[-1]))
        at--;
    return at == line || strchr(":=" QUOTES, at[-1]);
}

/* Not so 2024-12-16, which is a word. */
static bool is_only_numbers(mb_span word)
{
    const size_t digits = strspn(word.bytes, DIGITS);
    return has_only(word, DIGITS "-, ") &&
           !(digits > 0 && digits < word.length && word.bytes[digits] == '-');
}

/* Any word may be a label or prose. It is taken for an answer if it has been a right one; or if it
 * ends a clause, and either is the whole of that or has only the characters of right ones. */
static found_text find_word(mb_arena *arena, const answer_forms *forms, const char *line,
                            const char *start)
{
    const char *end = start;
    while (is_in_word(forms, *end) && end - start <= LONGEST_ANSWER)
        end++;
    const mb_span word = mb_trim_end(span_between(start, end));
    const char *next = end + strspn(end, QUOTES " ");
    if (*start == ' ' || is_only_numbers(word) || (*next && strchr(":=?", *next)))
        return (found_text){0};
    const bool ends_clause = !is_letter(*next) && !isdigit((uint8_t)*next);
    const bool is_prose =
        mb_is_word(word, "no") && start[1] == 'o' && is_letter(*next); /* "no errors" */
    const bool is_answer =
        is_known_word(forms, word)
            ? !is_prose
            : ends_clause && (is_spelt_like_answers(forms, word) ||
                              (begins_clause(line, start) && !isdigit((uint8_t)*start)));
    return is_answer ? (found_text){A_WORD, word, copy_span(arena, word)} : (found_text){0};
}

/* NOT YES is one word, and not YES with a label. */
static found_text find_negated_word(mb_arena *arena, const answer_forms *forms, const char *line,
                                    const char *start)
{
    const mb_span first = word_at(start);
    const char *end = start + first.length;
    const bool is_contracted = strncmp(end, "'t ", 3) == 0;
    if (!is_contracted && !(is_among(first, "not never cannot") && *end && strchr(" -", *end)))
        return (found_text){0};
    const found_text rest = find_word(arena, forms, line, end + (is_contracted ? 3 : 1));
    if (!rest.form || !is_known_word(forms, rest.source))
        return (found_text){0};
    const mb_span whole = span_between(start, end_of_span(rest.source));
    return (found_text){A_WORD, whole, copy_span(arena, whole)};
}

found_text find_text(mb_arena *arena, const answer_forms *forms, const char *line, const char *at)
{
    const bool follows_word = at > line && isalnum((uint8_t)at[-1]);
    found_text found = {0};
    if (forms->has[A_WORD] && !follows_word) {
        found = find_word(arena, forms, line, at);
        found = found.form ? found : find_negated_word(arena, forms, line, at);
    }
    return forms->has[A_LIST] && !follows_word && !found.form ? find_list(arena, forms, at) : found;
}
