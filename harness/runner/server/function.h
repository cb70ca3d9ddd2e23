/* The inside of the runner of --call.
 *
 * Its clients speak a private variant of the line protocol, which may change in any release. There
 * `load` has the grid as a `value`, `solve` has the `arguments`, and a reply has what was
 * `returned` or `raised`. The reply to `hello` tells what went wrong as the file was loaded. */
#ifndef SERVER_FUNCTION_H
#define SERVER_FUNCTION_H

#include "harness/runner/server/arguments.h"
#include "harness/runner/server/host.h"
#include "harness/runner/trials.h"

typedef struct function_runner {
    host server;
    signature shape;
    trial_set trials;
    output_format format;

    size_t history_cells; /* of the mazes that the present process has had */
    bool is_known_to_leak;
    const char *loading_trouble; /* what went wrong or was left out as the file was run; or NULL */
} function_runner;

/* From a client's reply, which has what the function "returned" or "raised", as text. */
outcome read_returned(mb_arena *arena, const output_format *learnt, const query *asked,
                      const json_t *reply);

/* See learn_output(). */
bool learn_from_trial_calls(runner *base, extent like, trial_findings *found, mb_error *error);

#endif
