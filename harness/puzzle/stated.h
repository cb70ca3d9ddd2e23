/* Answers as a program states them. They are the truth where a judge takes the referee's place. */
#ifndef PUZZLE_STATED_H
#define PUZZLE_STATED_H

#include "harness/support/text.h"

typedef struct stated_answer {
    const char *shown; /* as it was printed */
    double value;      /* infinite for "no path" and the like; NAN for any other word */
    double unit;       /* of its last digit */
    uint32_t part;     /* from a label such as "Part 2"; or 0 */
    uint32_t place;    /* 1 or 2 in a point such as 6,1; or 0 */
} stated_answer;

typedef LIST(stated_answer) answer_list;

/* None, -1, the largest integer and the like. */
bool means_none(const stated_answer *answer);

/* Fractions are equal to the digits that both have, and all ways to say "none" are equal. */
bool is_same_answer(const stated_answer *a, const stated_answer *b);
bool are_same_answers(answer_list one, answer_list other);

answer_list copy_answers(mb_arena *arena, answer_list answers);

/* The first few, between commas. */
const char *answers_text(mb_arena *arena, answer_list answers);

#endif
