/* The grounds for taking a slot as one answer. The program may be wrong on any maze, so none of
 * them needs it to be right on all. */
#ifndef OUTPUT_GROUNDS_H
#define OUTPUT_GROUNDS_H

#include "harness/output/evidence.h"

/* The strongest first. */
typedef enum ground {
    BY_VALUE,      /* it is right, or off by the same small amount, on several mazes */
    BY_NAME,       /* its label, its place in a bare pair or its form says which answer it is */
    BY_ELIMINATION /* nothing else was found, and it is not a time */
} ground;

/* One answer, sought on one ground. */
typedef struct answer_search {
    const parsed_outputs *all;
    target target;
    ground ground;
    bool has_path; /* a path is an answer by itself, so beside one a number needs better grounds */
    bool insists;  /* as for learn_format() */
    bool takes_constant;
} answer_search;

bool meets_ground(const answer_search *sought, const evidence *seen);

/* It is right in a quarter of the outputs, or off by the same amount in half. */
bool has_right_values(const parsed_outputs *all, const evidence *seen);

/* It changes, and in three outputs of four it is within this factor of the answer. */
bool is_about_right(const parsed_outputs *all, const evidence *seen, target sought, double factor);

/* The answer is a list or a word, and in three outputs of four so is this. */
bool has_right_form(const parsed_outputs *all, slot where, target sought);

/* Whether on every trial maze the right answer is the number of moves of a best path. */
bool always_equals_steps(const parsed_outputs *all, target sought);

#endif
