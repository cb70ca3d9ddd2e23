/* How much slower a row is in one run than in another, and how far that can be trusted. */
#ifndef SLOWDOWN_H
#define SLOWDOWN_H

#include "harness/results/analysis.h"

typedef struct placed_row {
    const record *one;
    const row *entry;
} placed_row;

/* But for the times, all are natural logarithms of ratios. */
typedef struct slowdown {
    double old_ns, new_ns;
    double change;     /* new over old, less the drift */
    double deviation;  /* of that, from the rounds of the two rows */
    double drift;      /* of the calibration load */
} slowdown;

/* The calibration load's time, new over old; 0 if either case has none. */
double calibration_drift(const record *old, const record *new);

/* Both rows must be timed. */
slowdown measure_slowdown(mb_arena *arena, placed_row old, placed_row new);

/* How far the changes of unchanged rows stray in this pair of runs, judged from all the rows. */
double deviation_between_runs(mb_arena *arena, series changes);

/* A sentence on the cases in which other work took the core; NULL if there are none. */
const char *crowding_text(mb_arena *arena, const run *whole);

/* The ratio, in an interval that allows for all of the above and for the number of rows. */
estimate ratio_of(slowdown measured, double between_runs, size_t rows);

#endif
