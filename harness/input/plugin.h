/* Loading a plugin, which runs its constructors in this process. */
#ifndef PLUGIN_H
#define PLUGIN_H

#include "harness/support/text.h"
#include "solvers/solver.h"

/* What follows --plugin: LIB.so or NAME=LIB.so. */
typedef struct plugin_argument {
    const char *name; /* not yet checked; NULL if there is none */
    const char *path;
} plugin_argument;

/* The path of a file that exists is never split, whatever it holds. */
plugin_argument split_plugin_argument(mb_arena *arena, const char *argument);

/* The plugin's solvers, ended by NULL; or NULL on failure. A child process loads it first, so one
 * that crashes, exits or takes more than `seconds` is an error like any other. Nothing that it
 * prints reaches standard output. */
const mb_solver *const *open_plugin(mb_arena *arena, const char *path, double seconds,
                                    mb_error *error);

/* Copies of this program that start from now on skip the trial in a child process, which is no
 * part of a solver's time. */
void vouch_for_plugins(void);

#endif
