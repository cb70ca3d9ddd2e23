/* Puts a supply of mazes to every solver, and judges all that they say. */
#ifndef CHECKER_H
#define CHECKER_H

#include "harness/check/mix.h"
#include "harness/check/settings.h"
#include "harness/check/tally.h"
#include "harness/input/shard.h"
#include "harness/support/progress.h"

/* Follows a check's right answers, and then has it judge mazes on which a known mistake would show.
 */
typedef struct aimer {
    void (*watch)(struct aimer *self, const query *asked, const outcome *right);
    bool (*aim)(struct aimer *self, mb_error *error);
} aimer;

/* Each variant of a mistake counts as one. */
typedef struct mistake_count {
    uint64_t known, ruled_out;
    strings left; /* the models of the rest */
} mistake_count;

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

    /* The extras that follow it, while nothing has failed. */
    bool ends_with_large; /* the large mazes of the mix's rule sets */
    aimer *aiming;        /* or NULL */
    double more_seconds;  /* of further random mazes, if the solvers are quick */

    /* Told of each file's rules before it is checked, and may refuse it. May be NULL. */
    bool (*admit)(const void *context, const query *asked, mb_error *error);
    const void *context;

    /* The result. A maze is checked once some solver's answer to it has been judged. Trial mazes
     * are extras too. An extra counts in these only if it fails or gets no answer. */
    uint64_t offered, checked, wrong;
    uint64_t right_trials, right_large, right_aimed, right_more; /* the other extras */
    extent smallest, largest;                                    /* of all that were judged */
    settings_tried settings;                                     /* likewise */
    mb_value heaviest;                                           /* likewise, of built-in weights */
    bool has_tried_same_ends;                                    /* likewise */
    uint64_t searches; /* that were proved for their answers, where a script computes those */
    bool has_stopped_early;
    bool
        has_tried_real; /* after failures on other mazes alone, as many real ones as a pass needs */
    mistake_count mistakes; /* if it has aimed at them; of no meaning after a failure */
} checker;

/* An interruption is no failure once something has been checked, so that it can still be told. */
bool run_check(checker *check, mb_error *error);

/* Proves the batch, puts it to every solver, and counts the outcomes. `extras` is one of the counts
 * of right extras, or NULL for mazes of the supply. */
bool judge_batch(checker *check, batch *work, uint64_t *extras, mb_error *error);

/* To tell one mistake from another. */
bool has_enough_failures(const checker *check);

/* The mazes without an answer, but for those of solvers that are slow on purpose. */
uint64_t count_unanswered(const checker *check);

/* Counts a failure on a maze that someone else has put to the solver. */
void enter_extra_failure(checker *check, tally *score, const batch *work, const query *asked,
                         const outcome *result);

#endif
