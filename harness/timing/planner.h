/* What the files that make a plan share. plan.c lays out the cases, entrants.c chooses who runs in
 * each, and omissions.c warns of whatever was asked for and is left out. */
#ifndef PLANNER_H
#define PLANNER_H

#include "harness/timing/plan.h"

typedef struct planner {
    mb_arena *arena;
    const suite *wishes;
    const roster *known;
    strings chosen; /* by --solvers */
    plan *made;
    name_index placed; /* the solvers and commands that any study names */
    name_index ids, warned;
} planner;

/* With the queries that the study asks on it: its own, or random ones. */
bool add_study_file(batch *work, const char *path, const options *study, const input_options *how,
                    mb_error *error);

/* The case must have its rules. Fails on a solver that is named and cannot run in it. */
bool choose_entrants(planner *self, bench_case *planned, mb_error *error);

/* Each sentence is printed and added to the plan only once. */
void warn_of_omission(planner *self, const bench_case *planned, const char *what, const char *why);
void warn_of_unmet_wishes(planner *self, const bench_case *planned);
void warn_of_absentees(planner *self);
void warn_of_repeated_queries(planner *self, const char *path, const batch *read);

/* Of each key that none of the cases heeds. `where` is such as " in [suite]". */
void warn_of_idle_keys(planner *self, strings keys, case_list cases, const char *where);

#endif
