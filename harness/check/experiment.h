/* An experiment runs one solver on mazes of our choosing, to see which bring on one kind of
 * failure. */
#ifndef EXPERIMENT_H
#define EXPERIMENT_H

#include "harness/check/fairness.h"
#include "harness/check/mix.h"
#include "harness/check/tally.h"
#include "harness/support/progress.h"

typedef struct experiment {
    mb_arena *arena; /* for what outlives a batch */
    runner *tested;
    const mb_ruleset *rules;
    fault kind;
    promise_list promises; /* that every maze tried must keep */
    uint64_t seed, runs;
    progress_handler *progress; /* or NULL */
    mb_proof *proof;
    batch work; /* the mazes in hand */
} experiment;

/* Adds a copy of the maze to any batch, under the experiment's rules. NULL on failure. */
query *add_proved(const experiment *test, batch *work, mb_board maze, mb_error *error);

/* Adds it, proved, and tells so; unless it is illegal or breaks one of the promises. A script
 * seldom refuses all that is no input, so nor is a maze on which it fails. The caller looks for
 * Ctrl-C. */
bool offer_maze(experiment *test, mb_board maze);

/* Takes the last maze out of the batch again. */
void withdraw_maze(experiment *test);

/* Runs the solver on the batch. NULL on failure. */
outcome *run_experiment(experiment *test, mb_error *error);

/* Starts a new batch with this maze alone, whatever its promises, and runs it. */
outcome *run_on(experiment *test, mb_board maze, mb_error *error);

/* Many programs crash, or print nothing, when they find no path. */
static inline bool is_breakdown(fault kind)
{
    return kind == CRASH || kind == NO_ANSWER;
}

/* The mix that is most likely to keep the promises. Each salt gives other mazes, and 0 gives those
 * of the check. With a size, it must be narrowed. */
mix mix_for(const experiment *test, extent size, uint64_t salt);

#endif
