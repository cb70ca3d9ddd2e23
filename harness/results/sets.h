/* What follows from a set of maps. */
#ifndef SETS_H
#define SETS_H

#include "harness/results/analysis.h"

/* One solver over the maps of the set that it finished. */
typedef struct set_standing {
    const row *entrant;
    size_t maps;
    double mean_ns, median_ns; /* of their queries */
    series query_ns;           /* sorted; empty if they were not stored */
    series speedups;           /* sorted: the baseline's time over its own, on each map */
    double preparation_ns;     /* the mean for a map */
    double most_bytes;         /* for a solve and what was prepared; 0 if unknown */
} set_standing;

typedef struct set_summary {
    const group *set;
    const char *baseline;
    LIST(set_standing) standings; /* those that finished more maps first, and then the quickest */
} set_summary;

/* The baseline is `wanted`, which may be NULL, if the set has it; else the most textbook one. */
set_summary summarise_set(mb_arena *arena, const group *set, const char *wanted);

size_t count_queries(const group *set);

/* Whether it is exact and finished every map, and no other such solver is as good in both
 * preparation and time per query, and better in one. */
bool is_on_pareto_front(const set_summary *all, const set_standing *own);

#endif
