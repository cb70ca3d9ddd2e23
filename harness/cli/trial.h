/* What `check` and `shrink` share: choosing the subjects, and telling what was found. */
#ifndef TRIAL_H
#define TRIAL_H

#include "harness/check/survey.h"
#include "harness/cli/command.h"

#define SUBJECT_FLAGS                                                                        \
    "solvers solver plugin cmd dir input-file pattern tiles rules turn-cost facing timeout " \
    "memory jobs "

/* Adds a tally for each subject. A program is studied first, which may take a few seconds. */
bool enlist_subjects(const options *given, survey *plan, mb_error *error);
void dismiss_subjects(survey *plan);

/* Tells the verdicts, and holds an inquest on the first failure. */
conclusion conclude_trial(const options *given, survey *plan, mb_error *error);

/* Stores the tallies of a shard in the --out folder. */
bool keep_shard(const options *given, const survey *plan, mb_error *error);

/* The JSON line for a trial that ended before anything was checked. */
void say_nothing_checked(const options *given, const mb_error *error);

#endif
