/* Looks for a grid on which two programs disagree. */
#ifndef AGAINST_SEARCH_H
#define AGAINST_SEARCH_H

#include "harness/against/programs.h"

typedef LIST(grid_run) run_list;

typedef struct grid_search {
    mb_arena *arena;
    program_pair *both;
    run_list files;           /* the user's own, which go first */
    const grid_habits *model; /* of the random grids */
    uint64_t random_count, seed;
    extent size;              /* of every random grid, or 0 */
    bool may_stop_early;      /* at a disagreement */
    bool may_shorten_timeout; /* to suit the time that the files took */

    /* What came of it. */
    uint64_t checked, disagreements, skipped;
    uint64_t drawn, drawn_and_answered;
    uint64_t without_path;    /* checked grids whose first answer is "none" */
    extent smallest, largest; /* of those that were checked */
    const char *compared;     /* see describe_pairing(); NULL if nothing was */
    const char *first_skip;   /* which grid was not answered, and why */
    grid_run found; /* the first file that they disagree on, or else the smallest such grid */
    bool has_found_file;
} grid_search;

/* After a signal it fails, and what was counted until then stands. */
bool search_grids(grid_search *search, mb_error *error);

/* Runs both programs on an answered grid a few more times. `change` is NULL if they kept to their
 * answers, and otherwise says how one did not. */
bool repeat_run(program_pair *both, mb_arena *arena, const grid_run *run, const char **change,
                mb_error *error);

#endif
