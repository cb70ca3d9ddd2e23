/* Loading a plugin, which runs its constructors in this process. */
#ifndef PLUGIN_H
#define PLUGIN_H

#include "harness/support/text.h"
#include "solvers/solver.h"

/* The plugin's solvers, ended by NULL; or NULL on failure. A child process loads it first, so one
 * that crashes, exits or takes more than `seconds` is an error like any other. Nothing that it
 * prints reaches standard output. */
const mb_solver *const *open_plugin(mb_arena *arena, const char *path, double seconds,
                                    mb_error *error);

/* Spares the copies of this program that we start that first loading, which is no part of a
 * solver's time. */
void vouch_for_plugins(void);

#endif
