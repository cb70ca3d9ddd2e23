/* An experiment runs one solver on mazes of our choosing, to see which bring on one kind of
 * failure. */
#ifndef EXPERIMENT_H
#define EXPERIMENT_H

#include "harness/check/promises.h"
#include "harness/check/tally.h"

typedef struct experiment {
    mb_arena *arena; /* for what outlives a batch */
    runner *tested;
    const mb_ruleset *rules;
    fault kind;
    promise_list promises; /* that every maze tried must keep */
    uint64_t seed, runs;
    mb_proof *proof;
    batch work; /* the mazes in hand */
} experiment;

/* Adds the maze to the batch and proves it. One that breaks a promise is left out, and gives false
 * in `is_added`. */
bool offer_maze(experiment *test, mb_canvas maze, bool *is_added, mb_error *error);

/* Runs the solver on the batch. NULL on failure. */
outcome *run_experiment(experiment *test, mb_error *error);

/* Starts a new batch with this maze alone, whatever its promises, and runs it. */
outcome *run_on(experiment *test, mb_canvas maze, mb_error *error);

/* Many programs crash, or print nothing, when they find no path. */
static inline bool is_breakdown(fault kind)
{
    return kind == CRASH || kind == NO_ANSWER;
}

/* The fault, with a hang counted as one. */
fault failure_of(const query *asked, const outcome *result);

/* The text of a query in a batch, copied to the experiment's arena. */
mb_canvas keep_canvas(const experiment *test, const batch *work, const query *asked);

#endif
