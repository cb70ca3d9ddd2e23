/* Finds the flawed model that answers as the solver does. */
#ifndef DIAGNOSE_H
#define DIAGNOSE_H

#include "harness/shrink/experiment.h"
#include "harness/shrink/models.h"

typedef struct diagnosis {
    const model *match;  /* NULL if none matches */
    uint32_t ties;       /* with which it gives the solver's answer to the counterexample */
    size_t mazes, wrong; /* tried, and those that the solver got wrong */
    size_t explained;    /* wrong answers that the model gives too */
    size_t contradicted; /* right answers where the model is wrong however it breaks ties */
    const char *remark;  /* on a pattern in the wrong answers; or NULL */
} diagnosis;

/* `failures` are mazes that the solver fails on, the counterexample first. */
bool diagnose(experiment *test, model_list models, canvas_list failures, diagnosis *found,
              mb_error *error);

#endif
