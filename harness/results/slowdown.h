/* How much slower a row is in one run than in another, and how far that can be trusted. */
#ifndef SLOWDOWN_H
#define SLOWDOWN_H

#include "harness/results/analysis.h"

typedef struct placed_row {
    const record *one;
    const row *entry;
} placed_row;

typedef struct slowdown {
    double ratio;       /* new over old, less the drift; 0 if nothing was measured */
    double deviation;   /* as a share of that, from the spread of what it was measured from */
    double extra_drift; /* taken out beyond the load's own; the truth may be none, or its square */
} slowdown;

typedef LIST(slowdown) slowdown_list;

/* The calibration load's time, new over old; 0 if either case has none. */
double calibration_drift(const record *old, const record *new);

/* Both rows must be timed. */
slowdown measure_slowdown(mb_arena *arena, placed_row old, placed_row new);

/* Of one solver, over several cases. */
slowdown pool_slowdowns(mb_arena *arena, slowdown_list cases);

/* Adds each case's ratio over that of the solver as a whole, if it has enough cases for that. */
void add_strays(mb_arena *arena, slowdown_list cases, series *strays);

/* How far the ratio of an unchanged row strays in this pair of runs; 0 with too few rows. */
double deviation_between_runs(series strays);

/* It allows for all of the above, and for the number of rows that share the risk of an alarm. */
estimate interval_of(slowdown measured, double between_runs, size_t rows);

#endif
