/* Puts a supply of mazes to every subject, and judges all that they say. */
#ifndef SURVEY_H
#define SURVEY_H

#include "harness/check/mix.h"
#include "harness/check/tally.h"
#include "harness/input/shard.h"

typedef struct survey {
    mb_arena *arena;
    LIST(tally) tallies;
    setting how;
    shard part;

    /* The supply: files first, then random mazes, then every maze of a size. */
    strings files;
    uint64_t random_count, exhaustive_count;
    mix random;
    extent exhaustive;
    const mb_rules *exhaustive_rules;

    /* Told of each file's rules before it is checked, and may refuse it. May be NULL. */
    bool (*admit)(const void *context, const query *asked, mb_error *error);
    const void *context;

    /* The result. A maze is checked once some subject's answer to it has been judged. */
    uint64_t offered, checked, wrong;
} survey;

/* An interruption is no failure once something has been checked, so that it can still be told. */
bool run_survey(survey *plan, mb_error *error);

#endif
