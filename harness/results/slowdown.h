/* How much slower a row is in one run than in another, and how far that can be trusted. */
#ifndef SLOWDOWN_H
#define SLOWDOWN_H

#include "harness/results/analysis.h"

typedef struct placed_row {
    const record *one;
    const row *entry;
} placed_row;

/* Over two whole runs. */
typedef enum machine_state { STEADY, UNSTEADY, ANOTHER_MACHINE } machine_state;

typedef struct slowdown {
    double old_ns, new_ns; /* medians: of first askings if both have them, or else of repeats */
    estimate ratio;        /* new over old; zero if those times cannot be compared */
    const char *doubt;     /* why they cannot, or why the interval is so wide; or NULL */
} slowdown;

/* Both rows must be timed. The interval allows for noise, and for the machine's drift. */
slowdown measure_slowdown(mb_arena *arena, placed_row old, placed_row new, machine_state machine);

/* Whether a case had the core to itself in both runs, and the load kept one pace through both. */
bool was_steady(mb_arena *arena, const record *old, const record *new);

/* The calibration load's median time, new over old; 0 if either case has none. */
double calibration_drift(mb_arena *arena, const record *old, const record *new);

#endif
