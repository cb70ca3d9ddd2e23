/* Puts a supply of mazes to every solver, and judges all that they say. */
#ifndef CHECKER_H
#define CHECKER_H

#include "harness/check/mix.h"
#include "harness/check/tally.h"
#include "harness/input/shard.h"

typedef struct checker {
    mb_arena *arena;
    LIST(tally) tallies;
    input_options how;
    shard part;

    /* The supply: files first, then random mazes, then every maze of a size. */
    strings files;
    uint64_t random_count, exhaustive_count;
    mix random;
    extent exhaustive;
    const mb_ruleset *exhaustive_rules;

    /* Told of each file's rules before it is checked, and may refuse it. May be NULL. */
    bool (*admit)(const void *context, const query *asked, mb_error *error);
    const void *context;

    /* The result. A maze is checked once some solver's answer to it has been judged. */
    uint64_t offered, checked, wrong;
} checker;

/* An interruption is no failure once something has been checked, so that it can still be told. */
bool run_check(checker *check, mb_error *error);

#endif
