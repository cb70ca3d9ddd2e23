/* A function under test, wherever it runs: in a process of one of our clients, or in a browser's
 * worker. This is all that its runner does apart from making a call. */
#ifndef FUNCTION_CALLEE_H
#define FUNCTION_CALLEE_H

#include "harness/runner/function/arguments.h"
#include "harness/runner/outside.h"
#include "harness/runner/trials.h"

/* Each of these is given the runner. A "process" is whatever keeps the function's globals. */
typedef struct callee_kind {
    bool (*start)(runner *tested, ending *end, mb_error *error);
    /* Of a query in the runner's batch, in a new process if there is none. The outcome is wholly in
     * the arena. */
    outcome (*call)(runner *tested, mb_arena *arena, size_t index);
    bool (*has_been_called)(const runner *tested); /* in the present process */
    void (*stop)(runner *tested);
    /* Makes the calls of the process that was last stopped again, in another that is then ended.
     * Gives the outcome of the last, which was on this query. */
    outcome (*replay)(runner *tested, const query *last);
} callee_kind;

typedef struct callee {
    runner *tested;
    const callee_kind *kind;
    signature shape;

    /* Private. */
    trial_set trials;
    output_format format;
    bool is_on_trial;     /* so what it returns is kept as its `spelling`, and is not read */
    size_t history_cells; /* of the mazes that the present process has had */
    bool is_known_to_leak;
    const char *loading_trouble; /* or NULL */
} callee;

/* Names the runner, and makes its promises fit the arguments. It is to be freed even on failure. */
bool open_callee(callee *self, runner *tested, const callee_kind *kind,
                 const outside_options *given, mb_error *error);
void free_callee(callee *self);

/* For the kinds: what was raised as the function's file was run, and the lines that were left out,
 * which may be "". */
void note_loading_trouble(callee *self, strings raised, const char *left_out);

/* For the kinds: from what a call has returned or raised, as text. One of them is NULL. */
outcome read_call(const callee *self, mb_arena *arena, const query *asked, const char *returned,
                  const char *raised);

/* See learn_output(). */
bool learn_from_trial_calls(callee *self, trial_findings *found, mb_error *error);

/* A call whose failure is tried again in a fresh process, to tell whether state leaks. */
outcome confirmed_call(callee *self, mb_arena *arena, size_t index);

/* The part of a runner_kind that is the same wherever a function runs. */
#define FUNCTION_TRAITS \
    .relies_on_promises = true, .follows_style = true, .batch_size = 16, .most_hangs = 16

#endif
