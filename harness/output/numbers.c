#include "harness/output/numbers.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>

#include "harness/support/spans.h"
#include "maze/formats/lines.h"

/* The length of the "np.int64(" or the like that begins here; or 0. */
static size_t numpy_prefix(const char *at, size_t left)
{
    const mb_span rest = {at, left};
    if (*at != 'n' || !(mb_starts_with(rest, "np.int") || mb_starts_with(rest, "np.float")))
        return 0;
    const char *open = memchr(at, '(', MB_MIN(left, 12));
    return open ? (size_t)(open - at) + 1 : 0;
}

mb_span plain_output(mb_arena *arena, mb_span output)
{
    text out = {.arena = arena};
    bool is_in_type = false;
    for (size_t i = 0; i < output.length; i++) {
        const char *at = output.bytes + i;
        const size_t prefix = numpy_prefix(at, output.length - i);
        if (*at == '\033' && i + 1 < output.length && at[1] == '[') {
            for (i += 2; i < output.length && (output.bytes[i] < '@' || output.bytes[i] > '~');)
                i++;
        } else if (prefix > 0 || (is_in_type && *at == ')')) {
            is_in_type = prefix > 0;
            i += prefix - is_in_type;
        } else if (*at != '\0' && !(*at == '\r' && i + 1 < output.length && at[1] == '\n')) {
            put_char(&out, (char)(*at == '\r' ? '\n' : *at));
        }
    }
    return span_of(&out);
}

static bool is_digit(char c)
{
    return isdigit((uint8_t)c);
}

bool is_letter(char c)
{
    return isalpha((uint8_t)c) || c & 0x80;
}

mb_span word_at(const char *at)
{
    size_t length = 0;
    while (is_letter(at[length]))
        length++;
    return (mb_span){at, length};
}

bool is_time_unit(mb_span word)
{
    return is_among(word, "ns us µs μs ms s sec secs second seconds msec msecs usec millis "
                          "milliseconds micros microseconds nanos nanoseconds");
}

static bool means_no_path(mb_span word, bool begins_line)
{
    if (!mb_is_word(word, "no"))
        return is_among(word, "none null nil inf infinity ∞ nan undefined false nothing "
                              "unreachable impossible unsolvable");
    const char *next = end_of_span(word);
    const bool is_whole_line = begins_line && (*next == '\n' || *next == '\0');
    return is_whole_line ||
           (*next == ' ' && is_among(word_at(next + 1), "path solution route way valid"));
}

static size_t count_digits(const char *at)
{
    return strspn(at, DIGITS);
}

/* Reads 7036, 7,036, 7_036, 7036.0 or 7.036e3, and returns its end. */
static const char *read_number(const char *at, numeral *found)
{
    char digits[64] = "";
    size_t length = 0;
    const bool may_be_grouped = count_digits(at) <= 3;
    for (bool goes_on = true; goes_on; at += goes_on) {
        for (; is_digit(*at); at++)
            digits[length < 40 ? length++ : length] = *at;
        goes_on = may_be_grouped && (*at == ',' || *at == '_') && count_digits(at + 1) == 3;
    }
    found->value = strtod(digits, NULL);
    found->unit = 1;
    if (*at == '.' && is_digit(at[1]))
        for (at++; is_digit(*at); at++) {
            found->unit /= 10;
            found->value += (*at - '0') * found->unit;
        }
    if ((*at == 'e' || *at == 'E') && is_digit(at[1 + (at[1] == '+' || at[1] == '-')])) {
        char *end = NULL;
        const double scale = pow(10, (double)strtol(at + 1, &end, 10));
        found->value *= scale;
        found->unit *= scale;
        at = end;
    }
    return at;
}

static void set_anchors(numeral *found)
{
    const mb_span label = found->label;
    uint64_t shape = HASH_START;
    mb_span word_before = {label.bytes, 0};
    for (size_t i = 0; i < label.length; i++) {
        const char *at = label.bytes + i;
        if (!is_digit(*at) && *at != ' ' && *at != '.')
            shape = hash_bytes(shape, at, 1);
        if (is_letter(*at) && (i == 0 || !is_letter(at[-1])))
            word_before = word_at(at);
    }
    found->anchors[BY_LABEL] = hash_of_span(label);
    found->anchors[BY_SHAPE] = shape;
    found->anchors[BY_WORD_BEFORE] = hash_of_span(word_before);
    found->anchors[BY_WORD_AFTER] = hash_of_span(found->word_after);
    /* A time may come and go among the other numbers, so it shares no anchor with them. */
    for (anchor by = BY_LABEL; by < ANCHOR_COUNT; by++)
        found->anchors[by] += found->is_in_seconds;
}

static bool is_heading(const numeral *found)
{
    if (found->unit != 1)
        return false;
    const mb_span label = found->label;
    const char *after = end_of_span(found->source);
    size_t end = label.length;
    while (end > 0 && strchr(" #", label.bytes[end - 1]))
        end--;
    size_t start = end;
    while (start > 0 && is_letter(label.bytes[start - 1]))
        start--;
    const mb_span word = {label.bytes + start, end - start};
    const bool labels_another = *after == ':' && (is_among(word, "step move") ||
                                                  is_digit(after[strcspn(after, DIGITS "\n")]));
    const bool numbers_an_item =
        label.length == 0 && (*after == ')' || *after == '.') && after[1] == ' ';
    return is_among(word, "part star day case test year") || labels_another || numbers_an_item;
}

static mb_span label_between(const char *start, const char *end)
{
    enum { LONGEST_LABEL = 80 };
    const size_t length = MB_MIN((size_t)(end - start), LONGEST_LABEL);
    return (mb_span){end - length, length};
}

/* The hyphen of "day-16" is none. */
static bool follows_minus(const char *line, const char *at)
{
    return at > line && at[-1] == '-' && (at - 1 == line || !isalnum((uint8_t)at[-2]));
}

/* Reads the number, the word or the one character that begins here, and returns its end. Only a
 * numeral gets a source. */
static const char *read_token(const char *line, const char *at, numeral *found)
{
    const char *start = at, *end = at + 1;
    if (is_digit(*at)) {
        end = read_number(at, found);
        if (follows_minus(line, at)) {
            found->value = -found->value;
            start--;
        }
    } else if (is_letter(*at)) {
        while (is_letter(*end) || is_digit(*end) || *end == '_') /* as in star1 */
            end++;
        if (!means_no_path(span_between(at, end), at == line))
            return end;
    } else if (*at == '[' && end[strspn(end, " ")] == ']') {
        end += strspn(end, " ") + 1;
    } else {
        return end;
    }
    found->source = span_between(start, end);
    found->label = mb_trim(label_between(line, start));
    return end;
}

/* A list or a word takes the place of the token that it begins with. Returns the end of either. */
static const char *read_value(mb_arena *arena, const answer_forms *forms, const char *line,
                              const char *at, numeral *found)
{
    const char *end = read_token(line, at, found);
    const bool is_numeral = found->source.bytes != NULL;
    const found_text longer = find_text(arena, forms, line, at);
    const bool outruns_heading = /* as 00:35 does */
        longer.form == A_WORD && longer.source.length > found->source.length + 1 && *end &&
        end[1] != ' ';
    if (!longer.form || (is_numeral && is_heading(found) && !outruns_heading))
        return end;
    const bool is_both = is_numeral && found->source.length == longer.source.length;
    *found = (numeral){is_both ? found->value : real_of_text(longer.plain),
                       is_both ? found->unit : 0,
                       longer.source,
                       longer.form,
                       longer.plain,
                       mb_trim(label_between(line, at))};
    return at + longer.source.length;
}

numeral_list find_numerals(mb_arena *arena, mb_span output)
{
    static const answer_forms only_numbers;
    return find_numerals_in(arena, output, &only_numbers);
}

numeral_list find_numerals_in(mb_arena *arena, mb_span output, const answer_forms *forms)
{
    numeral_list all = {.source = output};
    const char *line = all.source.bytes, *lead = line;
    for (const char *at = line, *end = NULL; *at; at = end) {
        numeral found = {INFINITY};
        end = read_value(arena, forms, line, at, &found);
        if (*at == '\n') {
            lead = MB_MAX(lead, line);
            line = end;
        }
        if (!found.source.bytes)
            continue;
        found.lead = label_between(lead, found.source.bytes);
        found.word_after = word_at(end + (*end == ' '));
        found.is_in_seconds = found.unit == 1 && is_among(found.word_after, "second seconds");
        if (is_time_unit(found.word_after) && !found.is_in_seconds)
            continue;
        found.is_heading = is_heading(&found);
        lead = found.is_heading || found.is_in_seconds ? lead : end;
        all.lacks_middle |= KEEP_ENDS(all, 1 << 15);
        PUSH(arena, all, found);
    }
    EACH (found, all)
        set_anchors(found);
    return all;
}

slot slot_of(numeral_list all, const numeral *wanted, anchor by, bool from_end)
{
    slot where = {by, wanted->anchors[by], 0, from_end};
    EACH (other, all)
        where.rank +=
            other->anchors[by] == where.key && (from_end ? other > wanted : other < wanted);
    return where;
}

const numeral *numeral_in(numeral_list all, slot where)
{
    for (size_t i = 0; i < all.count; i++) {
        const numeral *candidate = &all.items[where.from_end ? all.count - 1 - i : i];
        if (candidate->anchors[where.by] == where.key && where.rank-- == 0)
            return candidate;
    }
    return NULL;
}
