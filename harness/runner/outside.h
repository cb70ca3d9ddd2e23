/* Solvers that are other people's programs. Each form has a folder here. */
#ifndef OUTSIDE_H
#define OUTSIDE_H

#include "harness/input/mazes.h"
#include "harness/runner/runner.h"
#include "harness/support/system.h"

typedef enum solver_form { COMMAND, SERVER, FUNCTION, GPPC_ENTRY, FORM_COUNT } solver_form;

typedef struct part_file {
    size_t part;
    const char *path;
} part_file;

typedef struct outside_options {
    const char *line; /* the value of the form's flag; NULL if there is no such solver */
    solver_form form;
    const char *dir, *input_file, *pattern, *like, *arguments; /* each may be NULL */
    double bound;                                              /* as in mb_solver */
    const char *build;    /* a shell command to run once before it is used; or NULL */
    double build_seconds; /* 0 for the usual limit */
    file_style style;     /* of its mazes; see find_example() */
    const char *folder;   /* to run in when there is no scratch copy; NULL for this one */
    bool lacks_stdin;     /* so that only its input file can give it the maze */
    size_t jobs;          /* copies of a command to run at once */

    /* Options for single parts of a puzzle, as --cmd.2 gives them, from part 1 on. If no line is
     * for all parts, the first of these stands in for it. See outside_for_part(). */
    LIST(struct outside_options) parts;
    bool lacks_common_line;
    LIST(part_file) other_files; /* that the same command reads for the other parts */

    /* For timing. */
    strings words; /* if any: the command without a shell, up to the path of its maze */
} outside_options;

/* Where its files are. */
static inline const char *folder_of_solver(const outside_options *given)
{
    return given->dir ? given->dir : given->folder ? given->folder : ".";
}

/* Without its dashes. It is also the key in a suite, but that a command's is `run`. */
const char *flag_of_form(solver_form form);

/* Fails if an option is set that none of the forms has a use for. `in_use` has a bit for each, and
 * `dashes` go before each name. */
bool check_companions(const outside_options *given, uint32_t in_use, const char *dashes,
                      mb_error *error);

/* The same for one solver, all of whose parts must have its form. */
bool check_outside_options(const outside_options *given, const char *dashes, mb_error *error);

/* With those of the common options that it lacks, and that its form has a use for. */
outside_options with_companions(mb_arena *arena, outside_options own,
                                const outside_options *common);

/* The options that are this part's alone, to be changed. No copy of `given` shares them. */
outside_options *options_of_part(mb_arena *arena, outside_options *given, size_t part);

bool has_lines_for_parts(const outside_options *given);
bool has_options_for(const outside_options *given, size_t part);

/* With the options for the rules' part in place of the common ones. Its line is NULL if no program
 * is given for that part. */
outside_options outside_for_part(mb_arena *arena, const outside_options *given,
                                 const mb_ruleset *rules);

/* Fails if an option is for a part that the rules, which may be NULL, do not have. */
bool check_parts_exist(const outside_options *given, const mb_ruleset *rules, mb_error *error);

/* The user's own input: that of --like, or else the input file; or NULL. */
const char *own_input(mb_arena *arena, const outside_options *given);

/* The only rules that the form can work under; NULL for any. */
const mb_ruleset *rules_of_form(solver_form form);

bool check_form_knows(solver_form form, const mb_ruleset *rules, mb_error *error);

static inline size_t default_outside_bytes(void)
{
    return MB_MIN((size_t)2 << 30, memory_budget());
}

/* The file like which a solver's mazes are written: that of --like; or else its input file, if that
 * holds a maze; or else `first_file`, which may be NULL. Where the style is plain and was not asked
 * for, the example has no rules. */
bool find_example(mb_arena *arena, const outside_options *given, const char *first_file,
                  const input_options *how, grid_file *found, mb_error *error);

/* Of the request it heeds the budgets, and `want_tiles`: the solver must then give them. It may
 * make scratch folders, which closing removes. NULL on failure. */
typedef runner *outside_opener(outside_options given, const mb_ruleset *rules,
                               answer_options options, mb_error *error);
outside_opener open_outside;

/* For the forms. */

outside_opener open_command, open_server, open_function, open_gppc_entry;

void *new_outside_runner(size_t size, const runner_kind *kind, const outside_options *given,
                         const mb_ruleset *rules, answer_options options);

/* Call before anyone's program is started. From then on `import aocd` finds our stand-in, and a
 * program that gets past that finds no valid session, so it cannot submit an answer. */
void shield_accounts(void);

#endif
