/* What follows a failure: shrink it, confirm it, diagnose it, write it down and show it. */
#ifndef INQUEST_H
#define INQUEST_H

#include "harness/check/tally.h"

typedef struct inquest {
    mb_arena *arena;
    subject *tested;
    exhibit failure;
    canvas_list more_failures;
    const char *folder;        /* to write to */
    const char *subject_flags; /* that name the subject in a command, each after a space */
    uint64_t seed;
    double seconds; /* for shrinking; 0 for none */
    bool is_quiet;

    /* The findings. Each may be NULL. */
    const char *counterexample, *picture, *diagnosis, *repeat;
    bool is_erratic; /* it did not fail every time on the same maze */
} inquest;

/* An interruption is no failure here: the best maze so far is written. */
bool hold_inquest(inquest *held, mb_error *error);

#endif
