/* Trial mazes are small ones whose answers are known. A number in a solver's output is recognised
 * by following those answers, so the mazes are chosen to have different ones. */
#ifndef TRIAL_MAZES_H
#define TRIAL_MAZES_H

#include "harness/runner/runner.h"

enum { TRIALS = 14 }; /* in a round */

typedef struct trial {
    size_t steps;    /* of a best path */
    cost_list parts; /* the answer to each, if the puzzle has several */
    /* Every right number that a solver might print: one for each part, or else for each figure. */
    LIST(double) truths;

    outcome said;
    mb_span output; /* where its answer is, if it has ended well */
} trial;

/* A trial for each query of the batch. */
typedef struct trial_set {
    batch work;
    trial each[2 * TRIALS];
    size_t judged; /* these come first; the rest only help to learn from */
} trial_set;

void clear_trials(trial_set *all);

/* Whether it takes one size only, and can be given a smaller trial maze in a frame of wall. */
bool can_be_framed(const runner *tested);

/* Adds and proves a maze for this place in a round. Its size is the usual one for that place if
 * `size` is zero. */
bool add_trial(trial_set *all, const runner *tested, int32_t place, extent size, mb_error *error);

/* The first maze that would be drawn for that, whatever its answer. */
bool add_trial_maze(batch *work, const runner *tested, int32_t place, extent size, mb_error *error);

#endif
