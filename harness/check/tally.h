/* The score of one solver over a check, and the mazes on which it failed. */
#ifndef TALLY_H
#define TALLY_H

#include "harness/runner/runner.h"

/* What a solver did on one maze, kept beyond its batch. */
typedef struct observation {
    mb_board maze; /* its tiles are NULL if its ends coincide or are blocked */
    const mb_ruleset *rules;
    outcome said;
    answer_list stated; /* by its judge, if it has one */
} observation;

typedef LIST(observation) observation_list;

typedef struct failure {
    fault kind;
    observation seen;
    const char *name, *description;
    const char *repeat; /* the arguments that make `check` ask it again, if it is on a map */
    bool is_fair, is_contrived, is_from_file;
} failure;

typedef LIST(failure) failure_list;

/* Answers and breakdowns, on extra mazes too. It is kept only for a solver that relies on promises.
 */
typedef struct failure_rate {
    uint64_t judged, wrong;
} failure_rate;

/* What a program has printed for a right answer; or what the script calls that. */
typedef struct spelt_answer {
    const char *spelling;
    mb_cost code;
} spelt_answer;

enum { ANY_AREA = 1 }; /* as a limit, it leaves out every maze */

typedef struct tally {
    runner *tested;
    trial_findings trials;
    size_t too_large; /* it is no longer asked about mazes of this area or more; 0 for no limit */
    uint64_t right, faults[FAULT_COUNT], out_of_time, out_of_memory, skipped;
    uint64_t pathless;              /* answers that say so */
    const char *first_unanswered;   /* see unanswered_text(); or NULL */
    account_entry first_unfinished; /* its size, and what happened */
    failure first_stopped;          /* by a budget; it has no name if there is none */
    uint64_t solved, with_path,
        with_tiles;               /* answers that give a cost above 0, and what else they give */
    account unused;               /* of all that it printed beside its answers */
    LIST(spelt_answer) spellings; /* of the answers that may share one, each once */
    failure_rate real, unreal;    /* on mazes that are fair or not, but not contrived */
    bool has_failed_on_fair;      /* contrived or not */
    failure_list failures;        /* one of each kind, in the order found, hangs among them */
    /* Evidence for a diagnosis: its first outcomes, and then some more failures. */
    observation_list observations;
} tally;

uint64_t count_wrong(const tally *score);
uint64_t count_unfinished(const tally *score);

/* Such a solver is not expected to finish every maze. */
static inline bool is_slow_on_purpose(const tally *score)
{
    return score->tested->solver && score->tested->solver->is_slow;
}

const failure *failure_of_kind(const tally *score, fault kind); /* or NULL */

observation observation_of(mb_arena *arena, const query *asked, const outcome *result);

/* "on maze.txt, the program crashed" */
const char *unanswered_text(mb_arena *arena, const runner *tested, const batch *work,
                            const query *asked, const outcome *result);

/* Keeps the outcome as evidence, if there is room for it. */
void observe(mb_arena *arena, tally *score, const query *asked, const outcome *result);

/* Notes what an answer has and lacks, and on what kind of maze. It is for every outcome, even one
 * that is not counted. */
void take_account(mb_arena *arena, tally *score, const query *asked, const outcome *result);

/* Counts the outcome, and stops a solver that keeps hanging or dying from being asked more. */
void enter_outcome(mb_arena *arena, tally *score, const batch *work, const query *asked,
                   const outcome *result);

#endif
