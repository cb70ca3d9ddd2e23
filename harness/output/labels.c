#include "harness/output/labels.h"

#include <ctype.h>

#include "harness/answer/figures.h"
#include "harness/support/spans.h"
#include "maze/formats/lines.h"

/* These are lists for is_among(). */
static const char *const vocabulary[] = {
    [ASIDE] =
        "time timing visit- seen node- state- vertices edges turn- wall- open closed frontier "
        "size width height row rows col cols columns lines start goal x y error",
    [OPTIMUM] = "best min minim- least fewest lowest shortest cheapest optim- solution",
    [LENGTH] = "step- move- len length dist distance path route",
    [ANSWER] = "ans answer- res result- risk loss group",
    [WORK] = "expan- explor- iter- pop pops popped push- relax- generated queue heap stack ops "
             "operations calls comparisons memory bytes kb mb kib mib seed version threads "
             "manhattan heuristic estimat- elapsed took runtime duration ns us ms micros millis "
             "nanos secs"};
static const char times[] = "time timing elapsed took runtime duration";
static const char examples[] = "example- sample- test- expected demo max limit";
static const char places[] = "cell- node- point- position- square- tile-";
static const char fillers[] = "total number of in the num n count part";
static const char priced_moves[] = "turn step move diagonal straight rotation";
static const char of_cost[] = "cost score", of_tiles[] = "tile- seat- spot-";

/* "bestCost" and "best_cost" are two each. It is empty at the end. */
static mb_span take_word(mb_span *rest)
{
    while (rest->length > 0 && !is_letter(*rest->bytes))
        *rest = mb_after(*rest, 1);
    const char *at = rest->bytes;
    size_t length = rest->length > 0;
    while (length < rest->length && is_letter(at[length]) &&
           !(isupper((uint8_t)at[length]) && islower((uint8_t)at[length - 1])))
        length++;
    *rest = mb_after(*rest, length);
    return (mb_span){at, length};
}

/* The digit that the text begins with, if it stands alone; or 0. */
static uint32_t lone_digit(mb_span rest)
{
    const bool is_lone = rest.length == 1 || (rest.length > 1 && !isdigit((uint8_t)rest.bytes[1]));
    return is_lone && isdigit((uint8_t)*rest.bytes) ? (uint32_t)(*rest.bytes - '0') : 0;
}

static uint32_t part_after(mb_span rest)
{
    static const char *const names[] = {"one a", "two b", "three c"};
    while (rest.length > 0 && strchr(" _#-", *rest.bytes))
        rest = mb_after(rest, 1);
    if (rest.length == 0 || !is_letter(*rest.bytes))
        return lone_digit(rest);
    const mb_span name = take_word(&rest);
    for (uint32_t i = 0; i < MB_COUNT(names); i++)
        if (is_among(name, names[i]))
            return i + 1;
    return 0;
}

/* A hint is any digit that ends a word, or that follows a word for an answer. */
static uint32_t last_part_in(mb_span rest, bool takes_hints)
{
    enum { STEM = sizeof "part" - 1 };
    uint32_t part = 0;
    for (mb_span word; (word = take_word(&rest)).length > 0;) {
        uint32_t named = 0;
        if (is_among(word, "part- star-"))
            named = part_after((mb_span){word.bytes + STEM, word.length - STEM + rest.length});
        else if (takes_hints && is_among(word, "p q ans answer res result sol solution task group"))
            named = part_after(rest);
        part = named ? named : part;
    }
    return part;
}

uint32_t part_named_in(mb_span line)
{
    return last_part_in(line, false);
}

/* It takes in the line above only after a colon, and runs through brackets that hold no word. */
static mb_span last_clause(mb_span lead)
{
    size_t start = lead.length, depth = 0;
    for (bool has_word = false; start > 0; start--) {
        const char before = lead.bytes[start - 1];
        const bool follows_colon = start > 1 && lead.bytes[start - 2] == ':';
        if (before == '\n' ? has_word || !follows_colon
                           : depth == 0 && (strchr(",;|*", before) || (before == '(' && has_word)))
            break;
        depth += before == ')';
        depth -= before == '(' && depth > 0;
        has_word |= is_letter(before);
    }
    return mb_after(lead, start);
}

static uint32_t figures_named(const mb_ruleset *rules, mb_span word)
{
    uint32_t bits = is_among(word, of_cost);
    for (size_t i = 0; rules && i < MOST_FIGURES; i++) {
        const char *names = is_tiles_figure(rules, i) ? of_tiles : figure_name(rules, i);
        bits |= (uint32_t)(names && is_among(word, names)) << i;
    }
    return bits;
}

static topic topic_of(mb_span word)
{
    topic found = WORK;
    while (found > UNKNOWN_TOPIC && !is_among(word, vocabulary[found]))
        found--;
    return found;
}

/* The words up to a time with its unit are about that time. */
static void take_words(label *seen, const mb_ruleset *rules, mb_span rest)
{
    const char *const start = rest.bytes;
    for (mb_span word, last = {0}; (word = take_word(&rest)).length > 0; last = word) {
        const mb_span before = mb_trim_end(span_between(start, word.bytes));
        if (is_time_unit(word) && before.length > 0 &&
            isdigit((uint8_t)before.bytes[before.length - 1])) {
            *seen = (label){.is_fixed = seen->is_fixed, .words = rest};
            continue;
        }
        const uint32_t figures = figures_named(rules, word);
        seen->figures |= figures;
        const topic about = figures ? ANSWER : topic_of(word);
        seen->topic = MB_MAX(seen->topic, about);
        seen->topics |= (uint32_t)!is_among(word, fillers) << about;
        seen->counts_places |= is_among(word, places);
        seen->counts_moves |= is_among(word, "step- move-");
        seen->is_time |= is_among(word, times);
        seen->is_fixed |= is_among(word, examples) || (figures && is_among(last, priced_moves));
    }
}

label label_in(const mb_ruleset *rules, mb_span before)
{
    label seen = {.words = last_clause(before)};
    take_words(&seen, rules, seen.words);
    seen.part = part_named_in(line_up_to(before.bytes, end_of_span(before)));
    seen.hint = last_part_in(before, true);
    if (seen.hint && !is_no_answer(&seen))
        seen.topic = ANSWER;
    return seen;
}

/* In "12 steps" the word is the number's own, and in "12 steps: 5" or "12 steps 5" it is not. */
static bool owns_word_after(const numeral *found)
{
    const char *next = end_of_span(found->word_after);
    next += strspn(next, " ");
    return found->word_after.length > 0 && *next != ':' && *next != '=' && !isdigit((uint8_t)*next);
}

label label_of(const mb_ruleset *rules, const numeral *found)
{
    label seen = label_in(rules, found->lead);
    if (found->is_in_seconds)
        return (label){WORK, 1U << WORK, .is_time = true, .words = seen.words};
    if (seen.topic <= UNKNOWN_TOPIC && owns_word_after(found))
        take_words(&seen, rules, found->word_after);
    seen.counts_places |= owns_word_after(found) && is_among(found->word_after, places);
    return seen;
}
