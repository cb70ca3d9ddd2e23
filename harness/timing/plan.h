/* A suite, laid out as the cases to run and the solvers in each. */
#ifndef PLAN_H
#define PLAN_H

#include "harness/results/record.h"
#include "harness/timing/suite.h"

typedef enum case_kind { SOLVE_CASE, PICTURE_CASE, PROCESS_CASE } case_kind;

/* What came of an outside solver's build and check. */
typedef struct screening_result {
    const char *status; /* as in a row, if it failed either and is not to be timed; or else NULL */
    const char *detail;
    const char *warning; /* if it is timed, though its check was not complete; or else NULL */
} screening_result;

/* A solver in a case. It has one of `solver` and `outside`. */
typedef struct entrant {
    const char *name;
    const mb_solver *solver;
    const section *outside;
    screening_result screened;
} entrant;

typedef LIST(entrant) entrant_list;

typedef struct bench_case {
    const char *id;
    case_kind kind;
    const char *study_name;
    const options *study;
    const mb_ruleset *rules; /* with their settings */
    extent size;             /* for a family */
    strings files;           /* otherwise */
    const char *set;         /* the folder of a map that the command line names; or NULL */
    bool is_map;             /* queries on maps, and not text mazes */
    entrant_list entrants;   /* the outside ones last */
} bench_case;

typedef LIST(bench_case) case_list;

typedef struct plan {
    case_list cases;  /* those that need hyperfine come last */
    uint64_t hash;    /* of all that decides what is measured */
    strings warnings; /* of all that was asked for and is left out */
} plan;

/* Reads every file once, so that a bad one is refused before anything is timed. `chosen` replaces
 * the solvers of each study, unless it is empty. Prints the warnings. */
bool make_plan(mb_arena *arena, const suite *wishes, const roster *known, strings chosen,
               plan *made, mb_error *error);

const entrant *find_entrant(const bench_case *planned, const char *name); /* or NULL */

/* Fills the batch with the case's mazes, proves them, and begins its record. That has room for
 * every row of the case, so its rows never move. */
bool load_case(mb_arena *arena, const bench_case *planned, batch *work, record *begun,
               mb_error *error);

/* A process has more to do than solve, so it gets more time and memory than a solver does. */
double outside_timeout_of(const bench_case *planned);
size_t outside_bytes_of(const bench_case *planned);

mb_request request_of(const bench_case *planned, const mb_solver *solver);

#endif
