/* The runner of anyone's solver, as a shell command that is run once for each maze. */
#ifndef RUNNER_COMMAND_H
#define RUNNER_COMMAND_H

#include "harness/input/mazes.h"
#include "harness/runner/runner.h"
#include "harness/support/system.h"

typedef struct command_options {
    const char *line;
    const char *dir, *input_file, *pattern, *like; /* each may be NULL */
    file_style style;                              /* of its mazes; see find_example() */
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

/* The file like which a command's mazes are written: that of --like; or else its input file, if
 * that holds a maze; or else `first_file`, which may be NULL. Where the style is plain and was not
 * asked for, the example has no rules. */
bool find_example(mb_arena *arena, const command_options *command, const char *first_file,
                  const input_options *how, example *found, mb_error *error);

/* Of the request it heeds the budgets, and `want_tiles`: it must then print them. Makes scratch
 * folders, which closing removes. NULL on failure. */
runner *open_command(command_options command, const mb_ruleset *rules, answer_options options,
                     mb_error *error);

#endif
