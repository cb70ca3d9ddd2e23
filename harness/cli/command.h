/* The commands, one to a file. The help, the manual page and the completion are made from these. */
#ifndef COMMAND_H
#define COMMAND_H

#include "harness/options/flags.h"

#define RULES_FLAGS "Rules: rules part set turn-cost facing "
#define FILE_FLAGS "Reading files: wall floor start goal tile from to "

typedef enum conclusion {
    ALL_WELL,
    FOUND_FAULT, /* a wrong answer, a crash or a regression, which has been reported */
    FAILED       /* the error says why */
} conclusion;

static inline conclusion well_if(bool ok)
{
    return ok ? ALL_WELL : FAILED;
}

/* For a command that has found no fault. `lack` is what kept it from being sure, or NULL; and under
 * --strict that is a failure. */
conclusion well_unless_strict(const options *given, const char *lack, mb_error *error);

#define STRICT_WOULD_FAIL "That exits 0. With --strict it exits 3.\n"
#define NONE_ANSWERED "no solver answered within its budget; raise --timeout or --memory"

typedef struct command {
    const char *name, *arguments, *summary;
    const char *description; /* lines of at most 80 columns */
    const char *flags;       /* as for group_flags() */
    const char *examples;    /* one to a line */
    size_t least_arguments, most_arguments;
    arguments_test *defers_settings; /* or NULL: see parse_flags() */
    conclusion (*run)(const options *given, mb_error *error);
} command;

/* What bench runs under valgrind. It is not for users, so it is in no list. */
extern const command count_command;

/* NULL past the end, or for an unknown name. */
const command *command_at(size_t index);
const command *find_command(const char *name);

void put_overview(text *out);
void put_help(text *out, const command *chosen);

/* Puts the files that the flags name to the rule of outputs.h. The mazes must have been read. */
bool check_outputs_of(const options *given, mb_error *error);

/* The command line as it was given, quoted for the shell, without the flags in `omitted`. */
const char *command_line(const options *given, const char *omitted);

#endif
