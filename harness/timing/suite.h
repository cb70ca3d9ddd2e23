/* A suite: an INI file that says what to time. docs/suites.md describes it. */
#ifndef SUITE_H
#define SUITE_H

#include "harness/input/batch.h"
#include "harness/program/program.h"

typedef LIST(extent) extent_list;

/* One section. What it does not give is as in [suite], or else zero. */
typedef struct study {
    const char *name;
    size_t line;
    const mb_family *family;
    extent_list sizes, process_sizes;
    extent picture;
    strings files;
    strings solvers, optional, repeated;
    setting how;
    uint64_t mazes, queries, seed, memory;
    double loops, timeout, seconds;
    bool tiles, paths, times_processes;
} study;

typedef struct outside_command {
    const char *name;
    size_t line;
    const mb_rules *rules; /* or NULL for any */
    program_terms terms;
} outside_command;

typedef struct suite {
    const char *path, *name, *title;
    LIST(study) studies;
    LIST(outside_command) commands;
} suite;

#define BLANK_STUDY ((study){.how = DEFAULT_SETTING, .seed = 1})

/* The study must have a family. */
static inline const mb_rules *rules_of_family(const study *section)
{
    return section->how.rules
               ? section->how.rules
               : mb_rules_at(section->queries > 0 ? MB_OCTILE : section->family->rules);
}

enum { LARGEST_SUITE = 1 << 20 };

/* Paths in it are taken from the folder of `path`. Errors name the file and the line. */
bool parse_suite(mb_arena *arena, mb_span content, const char *path, suite *parsed,
                 mb_error *error);

/* The folder of the suites that come with the program, or NULL if it is not where it should be. */
const char *shipped_suites(mb_arena *arena, const char *invoked_as);

#endif
