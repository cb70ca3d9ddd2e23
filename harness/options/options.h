/* Every option is described once, in table.c. A command names those that it takes as flags, and a
 * suite's section those that it takes as keys. Both fill the one struct below. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include "harness/input/roster.h"
#include "harness/input/shard.h"
#include "harness/runner/outside.h"

typedef struct option_entry option_entry;

/* An option with its value, as it was given. */
typedef struct assignment {
    const option_entry *option;
    const char *text;   /* NULL for a flag that takes no value */
    const char *raw;    /* the same, but in a suite still with its quotes and any comment */
    const char *folder; /* of the suite that it is in; NULL for a flag */
    size_t part;        /* the only one that it is for, as in --cmd.2; or 0 */
} assignment;

typedef LIST(assignment) assignment_list;
typedef LIST(extent) extent_list;

typedef struct process_timing {
    bool is_wanted;
    extent_list sizes; /* if not those of the study */
} process_timing;

/* What is not given is zero, apart from the seed. */
typedef struct options {
    mb_arena *arena; /* lasts as long as the program */
    strings solvers, plugins;
    input_options how;
    outside_options outside;
    const mb_family *family;
    extent size, exhaustive;
    uint64_t seed, random, queries, memory, jobs;
    uint32_t loops; /* in thousandths */
    double timeout, seconds, patience, threshold;
    shard shard;
    const char *out, *output, *picture, *animation, *dot, *path, *answer, *baseline, *against,
        *index;
    bool help, json, tiles, verify, show, trace, anywhere, unsolvable, no_shrink;
    bool instructions, real;
    bool resume, paths, png, pdf, terminal, strict;

    /* Only in suites. */
    extent_list sizes;
    extent picture_size;
    strings files, optional, repeated;
    uint64_t mazes;
    process_timing processes;

    /* Only on the command line. */
    strings words; /* all of it, the program first */
    strings arguments;
    assignment_list flags;
    roster known;
    bool has_other_parts; /* that are checked before or after this one */
    bool seeks_worst;     /* so its size is not one at which to learn a program's output */

    /* For the check of one program among several. */
    bool is_one_of_several;   /* so its mazes may not depend on how quick it is */
    bool adds_random_mazes;   /* to its files, as if there were none */
    bool wants_verdict_alone; /* so nothing is explained, shrunk or written */
    extent likely_size;       /* to try if it crashes on small mazes; or zero */
} options;

static inline options default_options(mb_arena *arena)
{
    return (options){arena, .seed = 1};
}

typedef bool value_parser(mb_arena *arena, const assignment *given, void *field, mb_error *error);

struct option_entry {
    const char *name;
    const char *value; /* its placeholder in the help; NULL if as a flag it takes none */
    const char *help;
    value_parser *parse;
    size_t offset;        /* of its field in `options` */
    uint64_t least, most; /* of a number */
    const char *key;      /* in a suite, if that is not its name */
    char letter;          /* or NUL */
    bool may_repeat;      /* in one section of a suite */
};

typedef LIST(const option_entry *) option_list;

/* The options with these names, which are between spaces. */
option_list options_named(mb_arena *arena, const char *names);

/* Such an option may load a script, so it is applied before any that names a setting. */
bool chooses_rules(const option_entry *option);

bool changes_setting(const option_entry *option); /* of the rules, as --set and --part do */

bool names_outside_solver(const option_entry *option);

bool may_differ_by_part(const option_entry *option);

/* Splits "cmd.2" into the name and the part, which is 0 if it has no such ending. */
const char *without_part(mb_arena *arena, const char *name, size_t *part);

/* Whether the second would replace the value of the first by another. A further outside solver
 * replaces none: see outside_flags(). */
bool overrides(const assignment *second, const assignment *first);

/* The error does not name the option. */
bool apply_assignment(options *values, const assignment *given, mb_error *error);

/* The budgets that were asked for, and where none was, the defaults for this solver. */
mb_request request_from(const options *given, const mb_solver *solver, double default_seconds);

#endif
