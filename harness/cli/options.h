/* The command line, parsed. Flags are described once, in options.c, and commands name those they
 * take. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include "harness/input/batch.h"
#include "harness/input/roster.h"
#include "harness/input/shard.h"
#include "harness/support/units.h"

typedef struct number {
    bool is_given;
    uint64_t value;
} number;

typedef struct place {
    bool is_given;
    mb_point at;
} place;

/* What is not given is zero, apart from `how` and the seed. */
typedef struct options {
    mb_arena *arena; /* lasts as long as the program */
    strings words;   /* the whole command line, the program first */
    strings arguments, solvers, plugins;
    roster known;
    setting how;
    place from, to;
    const mb_family *family;
    extent size, exhaustive;
    number seed, random, queries, memory, jobs;
    double timeout, seconds, loops, patience, threshold;
    shard shard;
    const char *out, *output, *picture, *dot, *path, *answer;
    const char *cmd, *dir, *input_file, *pattern;
    bool help, json, tiles, verify, show, trace, anywhere, unsolvable, no_shrink;
    bool resume, paths, png, terminal;
} options;

typedef struct flag {
    const char *name;
    const char *value; /* its placeholder in the help; NULL if it takes none */
    const char *help;
    bool (*parse)(options *given, void *field, const char *value, mb_error *error);
    size_t offset; /* of its field in `options` */
    char letter;   /* or NUL */
} flag;

typedef LIST(const flag *) flag_list;

/* The flags with these names, which are between spaces, and --help. */
flag_list flags_named(mb_arena *arena, const char *names);

/* `argv[0]` is the command's name. Loads the plugins that are named. */
bool parse_options(flag_list allowed, int argc, char **argv, options *given, mb_error *error);

/* The budgets that were asked for, and where none was, the defaults for this solver. */
mb_request request_from(const options *given, const mb_solver *solver, double default_seconds);

#endif
