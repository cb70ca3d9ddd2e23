/* A worker is a long-lived process that runs one solver on batches, so that a crash, a hang or a
 * blow-up costs one answer and not the run. It is started when needed, and again after it dies. */
#ifndef WORKER_H
#define WORKER_H

#include "harness/worker/outcome.h"

/* The terms on which queries are answered. */
typedef struct errand {
    mb_request request; /* tiles are counted only where the rules and the solver have them */
    bool wants_trail;
    bool stops_early; /* at the first query that it gives up on */
} errand;

typedef struct worker worker;

worker *new_worker(const mb_solver *solver);
void free_worker(worker *hand);

/* Sets the worker going on the queries for which `wanted` is true, and returns at once. The batch
 * and `wanted` must last until the next batch. */
bool send_batch(worker *hand, const batch *work, bool *wanted, errand terms, mb_error *error);

/* Waits for the answers, and fills the outcomes of those queries. After a few crashes or hangs it
 * leaves the rest as they are. */
bool collect_outcomes(worker *hand, outcome *outcomes, mb_arena *arena, mb_error *error);

typedef enum step {
    TIME_PARSE,   /* every source */
    TIME_PREPARE, /* every source; this must come before the steps below */
    TIME_SOLVE,   /* every query in turn */
    TIME_REPEAT,  /* every query, all its passes in a row */
    TIME_EACH     /* every query by itself, at its best of the passes */
} step;

typedef struct stint {
    step step;
    size_t passes;
    bool with_paths;
} stint;

typedef struct lap {
    double nanoseconds; /* for all the passes */
    ending ending;      /* ANSWERED if all went well */
    bool has_changed;   /* a timed answer differs from the one collected before */
    const char *detail;
} lap;

/* Times one step on the batch whose every outcome was just collected. `each` is for TIME_EACH. */
bool time_stint(worker *hand, stint timing, lap *result, double *each, mb_arena *arena,
                mb_error *error);

#endif
