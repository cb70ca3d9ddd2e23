#include "harness/output/context.h"

#include <ctype.h>

#include "harness/support/spans.h"
#include "maze/formats/lines.h"

enum { LONGEST_LABEL = 80 };

mb_span text_before(mb_span output, const listing *found)
{
    const char *end = found->source.bytes, *start = end;
    const char *limit = end - MB_MIN(end - output.bytes, LONGEST_LABEL);
    while (start > limit && strchr(" \t\n([{\"'", start[-1]))
        start--;
    if (start == limit || start[-1] != ':')
        start = end;
    return span_between(line_up_to(limit, start).bytes, end);
}

/* It is not one in an aside, nor the name of a container: "path (9 steps): deque([". */
static mb_span last_word(mb_span before)
{
    size_t depth = 0;
    for (size_t end = before.length, start = 0; end > 0; end = MB_MIN(start, end - 1)) {
        for (start = end; start > 0 && isalpha((uint8_t)before.bytes[start - 1]);)
            start--;
        if (start < end && depth == 0 && before.bytes[end] != '(')
            return (mb_span){before.bytes + start, end - start};
        depth += before.bytes[end - 1] == ')';
        depth -= before.bytes[end - 1] == '(' && depth > 0;
    }
    return (mb_span){before.bytes, 0};
}

uint64_t hash_of_label(mb_span output, const listing *found)
{
    return hash_of_span(last_word(text_before(output, found)));
}

static bool ends_in_any(mb_span word, const char *const *endings)
{
    for (; *endings; endings++) {
        const size_t length = strlen(*endings);
        if (length <= word.length && mb_is_word(mb_after(word, word.length - length), *endings))
            return true;
    }
    return false;
}

/* "Tiles on a best path" and "example path" are not the program's path. */
static bool speaks_of_another_thing(mb_span before)
{
    static const char *const others[] = {"tiles on", "tiles in", "example", "sample",
                                         "expected", "possible", "allowed", NULL};
    for (; before.length > 0; before.length--)
        if (ends_in_any(before, others))
            return true;
    return false;
}

bool is_english(const listing *found)
{
    return is_among(found->source, "dull lull dud url see seen new news sense");
}

/* Not so "R3 U2" or "left forward forward", of which a listing would be a misreading. */
static bool is_whole_path(const listing *found)
{
    if (found->spelling == POINTS)
        return true;
    for (size_t i = 0; i < found->source.length; i++)
        if (isdigit((uint8_t)found->source.bytes[i]))
            return false;
    const char *end = end_of_span(found->source), *next = end + strspn(end, " ,'\"->");
    const char after_word = next[strcspn(next, " \n,:=")];
    const bool is_next_field = isalpha((uint8_t)*next) && (after_word == ':' || after_word == '=');
    return is_next_field || !(isalnum((uint8_t)*next) || *next == ':');
}

static bool has_words_after(const listing *found)
{
    for (const char *at = end_of_span(found->source); *at && *at != '\n'; at++)
        if (isalpha((uint8_t)*at) || at - end_of_span(found->source) > LONGEST_LABEL)
            return true;
    return false;
}

bool names_path(mb_span before)
{
    /* A group is what the user's pattern has picked out. */
    static const char *const names[] = {"path", "moves", "route", "directions", "group", NULL};
    return ends_in_any(last_word(before), names) && !speaks_of_another_thing(before);
}

bool is_set_out_as_path(mb_span output, const listing *found)
{
    const mb_span before = text_before(output, found), label = last_word(before);
    const bool is_ambiguous = found->spelling == COMPASS || found->spelling == ARROWS;
    if (label.length == 0) {
        const size_t least = found->spelling == POINTS ? 3 : 2;
        return !is_ambiguous && found->length >= least && !has_words_after(found);
    }
    if (!names_path(before))
        return false;
    if (is_ambiguous) /* "path: S -> E", or the top of a drawing under a heading */
        return found->length >= 3 && !memchr(before.bytes, '\n', before.length);
    return found->length != 1 ||
           (found->spelling == POINTS && is_in_brackets(output, found->source));
}

bool is_presented_as_path(mb_span output, const listing *found)
{
    return is_set_out_as_path(output, found) && !is_english(found) && is_whole_path(found) &&
           !is_cut_short(found);
}

bool is_cut_short(const listing *found)
{
    const char *end = end_of_span(found->source), *next = end + strspn(end, " \n,'\"->])");
    const bool has_dots = strncmp(next, "...", 3) == 0 && !strspn(next + 3, ".#SE");
    return has_dots || strncmp(next, "…", strlen("…")) == 0;
}
