/* What came of asking one solver or program one query. */
#ifndef OUTCOME_H
#define OUTCOME_H

#include "harness/answer/account.h"
#include "harness/answer/figures.h"
#include "harness/answer/route.h"
#include "harness/input/batch.h"
#include "harness/support/process.h"
#include "solvers/solver.h"

typedef enum ending {
    NOT_ASKED,
    ANSWERED,
    OUT_OF_TIME, /* it gave up by itself */
    OUT_OF_MEMORY,
    HUNG, /* it was killed when its time was up */
    CRASHED,
    UNREADABLE /* no answer could be found in a program's output */
} ending;

typedef struct outcome {
    ending ending;
    mb_claim claim;
    answer_list stated; /* where the truth is; the claim then only tells whether there is a path */
    /* A program may state only one of an answer's two figures. The other is taken as right. */
    bool omits_figure[MOST_FIGURES];
    /* What it stated where a whole number is due, if that is a fraction or out of range; or 0. */
    double no_counts[MOST_FIGURES];
    const char *detail;       /* about a crash, unreadable output or an illegal path; or NULL */
    const char *spelling;     /* of its answer as it was printed, under a script; or NULL */
    uint64_t crash;           /* which one it is; see identify_crash() */
    bool needs_earlier_calls; /* it is at fault, but as the first call of a process it is not */
    mb_counters counters;
    double cpu_ns; /* if that is wanted, and its runner can tell; or 0 */
    uint64_t prepared_bytes;
    uint64_t resident_bytes; /* its worker's peak growth so far in the batch; 0 if unknown */
    trail explored;
    account unused;        /* of what else it printed */
    bool has_best_listing; /* it lists a path that was judged, if not the one in its claim */
} outcome;

/* Whether a budget ended it. */
static inline bool is_stopped(ending end)
{
    return end == OUT_OF_TIME || end == OUT_OF_MEMORY || end == HUNG;
}

static inline ending ending_of(mb_status status)
{
    return status == MB_TIMEOUT ? OUT_OF_TIME : status == MB_MEMORY ? OUT_OF_MEMORY : ANSWERED;
}

outcome outcome_of(const mb_result *result, const mb_solver *solver, const mb_request *request);

/* Of one that gives only a path, or says that there is none. */
static inline outcome outcome_of_path(const mb_maze *maze, mb_path path)
{
    return (outcome){ANSWERED, {{mb_replay_path(maze, path).cost}, .has_path = true, .path = path}};
}

extern const outcome no_path;

/* Of a program that was stopped, or that ended with a failure. The detail is in the arena. */
outcome failure_of_job(mb_arena *arena, const job *ended);

/* Of a query that its judge has left without a truth. */
static inline outcome unjudged(const query *asked)
{
    return (outcome){NOT_ASKED, .detail = asked->why_unjudged};
}

/* Wholly in the arena, and without its trail. */
outcome copy_outcome(mb_arena *arena, outcome result);

/* Whether the solver itself gave this figure of its answer. */
bool states_figure(const query *asked, const outcome *result, size_t figure);

/* As mb_judge(), but a path that leaves_listed_states() is judged by what it has cost so far. */
mb_verdict judge_claim(const query *asked, const mb_claim *claim);

/* Notes that the rest of such a path was not judged. */
void account_for_unlisted_states(mb_arena *arena, const mb_maze *maze, outcome *said);

/* What is wrong with an outcome. Shrinking keeps the kind. */
typedef enum fault {
    NO_FAULT,
    WRONG_COST,
    WRONG_PATH,
    WRONG_TILES,
    CRASH,
    NO_ANSWER,
    STATE_LEAK,
    HANG,
    FAULT_COUNT
} fault;

/* Never HANG: a solver that is stopped has given no wrong answer. Without a referee nothing shows
 * that an input is legal, so only a different answer is a fault. */
fault fault_of(const query *asked, const outcome *result);
fault failure_of(const query *asked, const outcome *result); /* with a hang counted as one */
const char *fault_name(fault kind);

/* What it answered, or how it failed to. */
const char *outcome_text(mb_arena *arena, const query *asked, const outcome *result);

/* One line on a faulty outcome: what it said, what is wrong with that, and the right answer. */
const char *fault_text(mb_arena *arena, const query *asked, const outcome *result);

#endif
