/* The programs of a check that has several, and the options with which each is checked. */
#ifndef SUBMISSIONS_H
#define SUBMISSIONS_H

#include "harness/options/flags.h"

typedef struct submission {
    const char *name;
    options values;
} submission;

typedef LIST(submission) submission_list;

bool has_suite_argument(const options *given);

/* Whether the arguments have a suite, or the flags name two programs or more. */
bool names_several(const options *given);

/* There is at least one. It reads their mazes, so that a bad one is refused before any check. */
bool list_submissions(const options *given, submission_list *all, mb_error *error);

/* The options for checking this program alone, as far as the command line decides them. */
options options_for_one(const options *given, outside_options program);

#endif
