/* Learns which answer of one program goes with which of the other, and compares them. */
#ifndef AGAINST_COMPARING_H
#define AGAINST_COMPARING_H

#include "harness/against/answers.h"

enum { SIDES = 2, MOST_COLUMNS = 8 };

/* What both programs said of one grid. Neither list is empty. */
typedef struct answer_pair {
    answer_list of[SIDES];
} answer_pair;

typedef LIST(answer_pair) sample_list;

/* A column is one place among a program's answers, such as the second. */
typedef struct pairing {
    bool takes_all;        /* both print lists, which are compared whole */
    size_t columns[SIDES]; /* how many each has */
    bool from_end[SIDES];  /* it prints more or fewer before them */
    size_t count, pairs[MOST_COLUMNS][SIDES];
} pairing;

/* There must be a sample. */
pairing learn_pairing(sample_list samples);

/* Whether the compared answers of side `a` are those of side `b`, which may be the same side. */
bool answers_match(const pairing *how, size_t a, answer_list first, size_t b, answer_list second);

/* The compared answers, between commas. */
const char *show_answers(mb_arena *arena, const pairing *how, size_t side, answer_list answers);

/* "the 2nd of the 2 answers of --cmd with the answer of --against" */
const char *describe_pairing(mb_arena *arena, const pairing *how);

static inline const char *side_name(size_t side)
{
    return side == 0 ? "--cmd" : "--against";
}

#endif
