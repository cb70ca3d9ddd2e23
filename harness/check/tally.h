/* The score of one solver over a check, and the mazes on which it failed. */
#ifndef TALLY_H
#define TALLY_H

#include "harness/runner/runner.h"

typedef LIST(mb_canvas) canvas_list;

/* One failure, kept beyond its batch. */
typedef struct failure {
    fault kind; /* NO_FAULT while there is none */
    const char *name, *account;
    const char *repeat; /* the arguments that make `check` ask it again, if it is on a map */
    mb_canvas canvas;   /* its bytes are NULL if no text maze can show it */
    const mb_ruleset *rules;
    bool keeps_promises;
} failure;

typedef struct tally {
    runner *tested;
    size_t too_large; /* it is no longer asked about mazes of this area or more; 0 for no limit */
    uint64_t right, faults[FAULT_COUNT], out_of_time, out_of_memory, skipped;
    uint64_t wrong_on_fair; /* faults on mazes that keep the puzzle's promises */
    failure first, first_hang;
    canvas_list more_failures; /* a few of the first's kind, under its rules */
} tally;

uint64_t count_wrong(const tally *score);
uint64_t count_unfinished(const tally *score);

/* Counts the outcome, and stops a solver that keeps hanging or dying from being asked more. */
void enter_outcome(mb_arena *arena, tally *score, const batch *work, const query *asked,
                   const outcome *result);

#endif
