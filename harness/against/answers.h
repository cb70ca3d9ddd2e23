/* The answers in a program's output, without their labels, timings and colours. */
#ifndef AGAINST_ANSWERS_H
#define AGAINST_ANSWERS_H

#include "harness/support/text.h"

typedef struct given_answer {
    const char *shown; /* as it was printed */
    double value;      /* infinite for "no path" and the like; NAN for any other word */
    double unit;       /* of its last digit */
    int part;          /* from a label such as "Part 2", or 0 */
} given_answer;

typedef LIST(given_answer) answer_list;

/* Its numbers, and a word after a part's label. With no numbers, the last word of each line. */
answer_list answers_of(mb_arena *arena, mb_span plain);

/* None, -1, the largest integer and the like. */
bool means_none(const given_answer *answer);

/* Fractions are equal to the digits that both have, and all ways to say "none" are equal. */
bool is_same_answer(const given_answer *a, const given_answer *b);

#endif
