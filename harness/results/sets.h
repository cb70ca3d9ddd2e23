/* What follows from a set: the maps that a report sums up together. Means are over queries, so a
 * map counts by its number of them. */
#ifndef SETS_H
#define SETS_H

#include "harness/results/groups.h"

/* One solver over the maps of the set that it finished. */
typedef struct set_standing {
    const row *entrant;
    size_t maps;
    double queries;
    estimate mean_ns;   /* each map's headline, weighted by its queries */
    double repeated_ns; /* the same mean of repeated_time(); 0 unless every map has one */
    series query_ns;    /* sorted; empty if they were not stored */
    double speedup;     /* the baseline's total time over its own, on the maps that both finished */
    series speedups;    /* sorted: the same on each of those maps */
    double expanded, cost_ratio; /* the means for a query */
    double preparation_ns;       /* the mean for a map */
    double most_bytes;           /* for a solve and what was prepared; 0 if unknown */
} set_standing;

typedef struct set_summary {
    const group *set;
    const char *baseline;
    LIST(set_standing) standings; /* those that finished more maps first, and then the quickest */
} set_summary;

/* The baseline is `wanted`, which may be NULL, if the set has it; else the most textbook one. */
set_summary summarise_set(mb_arena *arena, const group *set, const char *wanted);

size_t count_queries(const group *set);

/* The summary without the solvers that finished no map, and without the maps that any other left
 * unfinished. NULL if that leaves no map, or would change no solver's figures. */
const set_summary *over_common_maps(mb_arena *arena, const set_summary *all);

/* Its mean over the fastest exact solver's, if both finished every map; or else 0. */
double set_slowness(const set_summary *all, const set_standing *own);

/* Whether it is exact and finished every map, and no other such solver is as good in both
 * preparation and time per query, and better in one. */
bool is_on_pareto_front(const set_summary *all, const set_standing *own);

#endif
