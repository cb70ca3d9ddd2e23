/* What the words beside a number, or before a list, say that it is. */
#ifndef OUTPUT_LABELS_H
#define OUTPUT_LABELS_H

#include "harness/output/numbers.h"
#include "maze/ruleset.h"

/* Where words of two topics meet, the later topic wins: "best path length" is a length, and "cost
 * of states expanded" is work. */
typedef enum topic {
    NO_WORDS,
    UNKNOWN_TOPIC,
    ASIDE,   /* size, nodes, turns */
    OPTIMUM, /* best, fewest */
    LENGTH,  /* steps, distance, path */
    ANSWER,  /* result, cost, or the name of a figure */
    WORK     /* expanded, elapsed */
} topic;

typedef struct label {
    topic topic;
    uint32_t topics; /* a bit for that of each word */
    bool is_time;
    bool counts_places; /* such as cells or nodes */
    bool counts_moves;
    bool is_fixed;    /* it is of an example or a setting, so its number should never change */
    uint32_t figures; /* a bit for each that it names */
    uint32_t part;    /* that it names on its own line, from 1; or 0 */
    uint32_t hint;    /* the same, or one in the line above, or as in "p2" and "group2"; or 0 */
    mb_span words;    /* those nearest, to quote */
} label;

/* The rules may be NULL. */
label label_of(const mb_ruleset *rules, const numeral *found);
label label_in(const mb_ruleset *rules, mb_span before);

static inline bool is_no_answer(const label *seen)
{
    return seen->topic == ASIDE || seen->topic == WORK;
}

static inline bool has_topic(const label *seen, topic about)
{
    return seen->topics >> about & 1;
}

/* The last that is named, as in "Part 2", "part_b" or "Star Two"; or 0. */
uint32_t part_named_in(mb_span line);

#endif
