/* The runner of anyone's solver, as a shell command that is run once for each maze. */
#ifndef RUNNER_COMMAND_H
#define RUNNER_COMMAND_H

#include "harness/runner/runner.h"
#include "harness/support/system.h"

typedef struct command_options {
    const char *line;
    const char *dir, *input_file, *pattern; /* each may be NULL */
    const char *folder; /* to run in when there is no scratch copy; NULL for this one */
    size_t jobs;        /* copies to run at once */

    /* For timing. */
    strings words;        /* if any: the command without a shell, up to the path of its maze */
    const char *own_path; /* of this program, which measures its memory */
} command_options;

static inline size_t default_command_bytes(void)
{
    return MB_MIN((size_t)2 << 30, memory_budget());
}

/* Of the request it heeds the budgets, and `want_tiles`: it must then print them. Makes scratch
 * folders, which closing removes. NULL on failure. */
runner *open_command(command_options command, const mb_ruleset *rules, answer_options options,
                     mb_error *error);

#endif
