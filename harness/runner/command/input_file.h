/* Where a program that ignores its standard input may be getting its maze. */
#ifndef INPUT_FILE_H
#define INPUT_FILE_H

#include "harness/runner/outside.h"

/* Opens a runner for the solver and learns its output, or fails and leaves it for closing. */
typedef bool solver_trial(void *context, outside_options given, runner **tested,
                          trial_findings *found, mb_error *error);

/* Does the trial. If a command turns out to ignore its input, it is tried again with the likely
 * input files, and the first that changes what it prints is told. On failure the runner, the
 * findings and the error are of the first try. */
bool try_input_files(mb_arena *arena, outside_options given, solver_trial *try_solver,
                     void *context, runner **tested, trial_findings *found, mb_error *error);

#endif
