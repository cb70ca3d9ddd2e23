#ifndef TRIAL_RUNS_H
#define TRIAL_RUNS_H

#include "harness/runner/runner.h"

/* learn_output() for a command. One that only ever crashes is no error here. */
bool learn_from_trial_runs(runner *self, extent like, trial_findings *found, mb_error *error);

#endif
