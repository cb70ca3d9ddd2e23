/* The score of one subject over a check, and the mazes on which it failed. */
#ifndef TALLY_H
#define TALLY_H

#include "harness/check/subject.h"

typedef LIST(mb_canvas) canvas_list;

/* One failure, kept beyond its batch. */
typedef struct exhibit {
    fault kind; /* NO_FAULT while there is none */
    const char *name, *account;
    const char *repeat; /* the arguments that make `check` ask it again, if it is on a map */
    mb_canvas canvas;   /* its bytes are NULL if no text maze can show it */
    setting how;
    bool keeps_promises;
} exhibit;

typedef struct tally {
    subject tested;
    uint64_t right, faults[FAULT_COUNT], out_of_time, out_of_memory, skipped;
    uint64_t wrong_on_fair; /* faults on mazes that keep the puzzle's promises */
    exhibit first, first_hang;
    canvas_list failures; /* a few more under the same rules as the first */
} tally;

uint64_t count_wrong(const tally *score);
uint64_t count_unfinished(const tally *score);

/* Counts the outcome, and stops a subject that keeps hanging or dying from being asked more. */
void enter_outcome(mb_arena *arena, tally *score, const batch *work, const query *asked,
                   const outcome *result);

exhibit exhibit_of(mb_arena *arena, const batch *work, const query *asked, const outcome *result,
                   fault kind);

#endif
