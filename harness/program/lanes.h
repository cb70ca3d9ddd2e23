/* The inside of a program: a lane for each copy of it that may run at once. */
#ifndef LANES_H
#define LANES_H

#include "harness/program/habit.h"
#include "harness/program/pattern.h"
#include "harness/program/program.h"

typedef struct lane {
    const char *folder; /* to run in, or NULL */
    const char *maze;   /* the path of its maze */
    const char *argv[4];
} lane;

struct program {
    program_terms terms;
    mb_arena arena;
    const char *scratch;
    lane *lanes;
    pattern *filter; /* or NULL */
    habit way;
    bool answers_on_stderr;
    ending impression;
    double slowest;
};

/* Told of each job as it ends. Its output lasts only for the call. */
typedef void job_handler(void *context, size_t query, const job *ended);

/* Runs the program on the queries for which `wanted` is true. */
bool run_lanes(program *outside, const batch *work, const bool *wanted, job_handler *handle,
               void *context, mb_error *error);

/* The part of a job's output that answers are read from. */
mb_span answers_in(mb_arena *arena, const program *outside, mb_span printed);

#endif
