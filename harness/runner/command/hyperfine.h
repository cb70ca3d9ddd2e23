/* Times whole processes with hyperfine. */
#ifndef HYPERFINE_H
#define HYPERFINE_H

#include "harness/runner/runner.h"
#include "harness/support/process.h"

/* Has hyperfine time the job's command, after one run to warm up. The job's folder, input and
 * limits apply. A command that fails or hangs is no error here. */
bool clock_command(mb_arena *arena, const job *command, timing_request request, timing *result,
                   mb_error *error);

/* Fails, with what to install, unless PATH has a hyperfine that knows the flags used here. */
bool require_hyperfine(mb_error *error);

#endif
