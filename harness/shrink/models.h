/* The flawed solvers, used as models of what another solver does wrong. They are ours, so they run
 * in this process. */
#ifndef MODELS_H
#define MODELS_H

#include "harness/answer/outcome.h"

typedef struct model {
    const mb_solver *solver;
    mb_workspace *workspace;
} model;

typedef LIST(model) model_list;

/* Those that work under these rules. */
model_list open_models(mb_arena *arena, const mb_ruleset *rules);
void close_models(model_list models);

static inline uint32_t count_tie_orders(const model *flawed)
{
    return MB_MAX(flawed->solver->tie_orders, 1);
}

/* Its path and its counted tiles last until the model runs again. `counted` may be NULL. */
outcome run_model(const model *flawed, const query *asked, uint32_t ties, const uint64_t **counted);

/* Whether the model's outcome accounts for what the solver said, when the fault in question is of
 * this kind. */
bool accounts_for(const query *asked, const outcome *modelled, const outcome *said, fault kind);

#endif
