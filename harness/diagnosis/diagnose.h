/* Finds which known mistake, if any, makes a solver answer as it does. */
#ifndef DIAGNOSE_H
#define DIAGNOSE_H

#include "harness/diagnosis/hypothesis.h"

/* A mistake, in the variant that fits best. */
typedef struct suspect {
    hypothesis fit;
    bool is_plausible; /* it is credible, and no other beats it */
} suspect;

typedef LIST(suspect) suspect_list;

typedef struct diagnosis {
    experiment *test;
    model_list models;
    casebook book;
    hypothesis_list hypotheses;
} diagnosis;

diagnosis begin_diagnosis(experiment *test);
void end_diagnosis(diagnosis *self);

/* Starts from one failure and what else is known, and runs the solver on more mazes: random ones,
 * and then those that put the leading hypotheses to the test. */
bool investigate(diagnosis *self, observation first, observation_list known, mb_error *error);

/* Takes in one more outcome. */
bool add_observation(diagnosis *self, mb_board maze, const outcome *said, mb_error *error);

/* The mistakes that explain some failure, the likeliest first. */
suspect_list list_suspects(const diagnosis *self);

/* The leading hypothesis, if it fits closely and gives this outcome too; else NULL. */
const hypothesis *close_fit_for(const diagnosis *self, const query *asked, const outcome *said);

/* The same, if it also beats every other mistake. */
const hypothesis *cause_of(const diagnosis *self, const query *asked, const outcome *said);

#endif
