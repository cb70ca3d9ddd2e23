/* Where no truth shows which of a program's answers count, a second program's do. A column is one
 * place among the answers of an output, such as the second. */
#ifndef OUTPUT_PAIRING_H
#define OUTPUT_PAIRING_H

#include "harness/puzzle/stated.h"

enum { SIDES = 2, MOST_COLUMNS = 8 };

/* Those of one program's answers that are compared. */
typedef struct selection {
    bool takes_all; /* it prints a list, which is compared whole */
    size_t columns; /* how many it has */
    bool from_end;  /* it prints more or fewer answers before them */
    size_t count, chosen[MOST_COLUMNS];
} selection;

static inline bool selects_any(const selection *how)
{
    return how->takes_all || how->count > 0;
}

/* There must be an answer. One that is chosen and is missing is the word "nothing". */
answer_list select_answers(mb_arena *arena, const selection *how, answer_list all);

/* "the 2nd of the 2 answers" */
const char *describe_selection(mb_arena *arena, const selection *how);

/* What both programs said of one input. Neither list is empty. */
typedef struct answer_pair {
    answer_list of[SIDES];
} answer_pair;

typedef LIST(answer_pair) sample_list;

/* Selects as many answers of each, so that partners are side by side. There must be a sample. */
void pair_answers(sample_list samples, selection how[SIDES]);

#endif
