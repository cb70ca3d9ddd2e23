/* Puts a supply of mazes to every solver, and judges all that they say. */
#ifndef CHECKER_H
#define CHECKER_H

#include "harness/check/mix.h"
#include "harness/check/tally.h"
#include "harness/input/shard.h"
#include "harness/support/progress.h"

typedef struct checker {
    mb_arena *arena;
    LIST(tally) tallies;
    input_options how;
    shard part;
    progress_handler *progress; /* or NULL */

    /* The supply: files first, then random mazes, then every maze of a size. */
    strings files;
    uint64_t random_count, exhaustive_count;
    mix random;
    extent exhaustive;
    const mb_ruleset *exhaustive_rules;
    bool begins_with_trials; /* the only solver's trials are the first of those, and not extras */
    bool may_stop_early;     /* once there are enough failures to work with */
    bool ends_with_large;    /* the large mazes of the mix's rule sets, if nothing has failed */

    /* Told of each file's rules before it is checked, and may refuse it. May be NULL. */
    bool (*admit)(const void *context, const query *asked, mb_error *error);
    const void *context;

    /* The result. A maze is checked once some solver's answer to it has been judged. Trial mazes
     * and large ones are extras: they count in these only if they fail or get no answer. */
    uint64_t offered, checked, wrong;
    uint64_t right_trials, right_large; /* the other extras */
    extent smallest, largest;           /* of all that were judged */
    bool has_stopped_early;
} checker;

/* An interruption is no failure once something has been checked, so that it can still be told. */
bool run_check(checker *check, mb_error *error);

/* Counts a failure on a maze that someone else has put to the solver. */
void enter_extra_failure(checker *check, tally *score, const batch *work, const query *asked,
                         const outcome *result);

#endif
