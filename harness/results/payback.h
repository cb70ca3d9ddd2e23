/* When preparing a map pays. For n queries a solver needs its preparation and n times its time per
 * query, which is a line in n. The solver to use is the one whose line is lowest. */
#ifndef PAYBACK_H
#define PAYBACK_H

#include "harness/results/analysis.h"

double time_for_queries(mb_arena *arena, const record *one, const row *entry, double queries);

/* The queries from which it beats the fastest exact solver that does not prepare. 0 if there is
 * none, or if it never does. */
double break_even_queries(mb_arena *arena, const record *one, const row *entry);

typedef struct advice {
    const char *lead;
    strings choices; /* a line for each solver to use, the fewest queries first */
} advice;

/* Which exact solver to use from how many queries on. There are no choices unless the case is one
 * map, with two such solvers to choose from. */
advice advice_for(mb_arena *arena, const record *one);

#endif
