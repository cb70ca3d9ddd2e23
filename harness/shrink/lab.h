/* Experiments on one subject with one kind of failure. */
#ifndef LAB_H
#define LAB_H

#include "harness/check/tally.h"

typedef struct lab {
    mb_arena *arena; /* for what outlives an experiment */
    subject *tested;
    setting how;
    fault kind;
    uint32_t promises; /* that every maze tried must keep */
    uint64_t seed, runs;
    mb_proof *proof;
    batch work; /* the mazes of the experiment in hand */
} lab;

/* Adds the maze to the batch and proves it. One that breaks a promise is left out, and gives false
 * in `is_added`. */
bool offer_maze(lab *bench, mb_canvas maze, bool *is_added, mb_error *error);

/* Runs the subject on the batch. NULL on failure. */
outcome *run_experiment(lab *bench, mb_error *error);

/* Starts a new batch with this maze alone, whatever its promises, and runs it. */
outcome *run_on(lab *bench, mb_canvas maze, mb_error *error);

/* Many programs crash, or print nothing, when they find no path. */
static inline bool is_breakdown(fault kind)
{
    return kind == CRASH || kind == NO_ANSWER;
}

/* The failure, with a hang counted as one. */
fault failure_of(const query *asked, const outcome *result);

/* The text of a query in the batch, copied to the lab's arena. */
mb_canvas keep_canvas(const lab *bench, const batch *work, const query *asked);

#endif
