/* A run's cases in groups, and the ranking of the solvers over a group. */
#ifndef GROUPS_H
#define GROUPS_H

#include "harness/results/analysis.h"

typedef LIST(const record *) record_list;
typedef LIST(const row *) row_list;

/* The cases of one kind from one section of a suite, smallest first. Maps from files are
 * apart from the rest, and those of each `set` are apart from each other. */
typedef struct group {
    const char *name; /* of the study, or of the set */
    const char *kind;
    record_list cases;
    row_list entrants; /* one of each solver and role that any of them has, but no twins */
    bool is_by_size;   /* one family at several sizes */
    bool is_set;       /* several maps from files */
} group;

typedef LIST(group) group_list;

group_list group_records(mb_arena *arena, const run *whole);

/* "141x141", or the name of the case's file. */
const char *case_label(mb_arena *arena, const record *one);

enum { LEAST_SIZES_FITTED = 3 };

typedef struct standing {
    const row *entrant;
    size_t finished;
    /* The geometric mean of its time over the fastest in each case; 0 if it was ever wrong or in
     * doubt. Where it gave up, the time that it had is counted, so this is then a lower bound. */
    double slowness;
    /* Of time, and of states expanded, over cells; 0 with too few sizes. */
    double time_exponent, work_exponent;
} standing;

typedef LIST(standing) ranking;

/* Those that finished more cases come first, so that giving up never helps. */
ranking rank_group(mb_arena *arena, const group *study);

#endif
