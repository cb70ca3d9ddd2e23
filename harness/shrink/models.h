/* The flawed solvers, used as models of what a subject does wrong. They are ours, so they run in
 * this process. */
#ifndef MODELS_H
#define MODELS_H

#include "harness/check/mix.h"
#include "harness/shrink/lab.h"

typedef struct model {
    const mb_solver *solver;
    mb_workspace *workspace;
} model;

typedef LIST(model) model_list;

/* Those that work under these rules. */
model_list open_models(mb_arena *arena, const mb_rules *rules);
void close_models(model_list models);

static inline uint32_t count_tie_orders(const model *flawed)
{
    return MB_MAX(flawed->solver->tie_orders, 1);
}

/* Its path and its counted tiles last until the model runs again. */
outcome run_model(const model *flawed, const query *asked, uint32_t ties, const uint64_t **counted);

/* Whether the model gives every figure that the subject gave. With `cost_only` the tiles may
 * differ; without it, the cost may if the subject's is right.
 */
bool gives_same_answer(const query *asked, const outcome *subject_said, const outcome *model_said,
                       bool cost_only);

/* Looks through `tries` mazes of the mix that keep the lab's promises, and adds to the list up to
 * `each` for every model on which that model fails as the subject does: in its cost, or in its
 * tiles. */
bool find_witnesses(lab *bench, model_list models, const mix *from, uint64_t tries, size_t each,
                    canvas_list *found, mb_error *error);

/* The mix of mazes most likely to keep the lab's promises. False if there is none of that size. */
bool mix_for(const lab *bench, extent size, uint64_t salt, mix *made);

#endif
