/* The regression gate: what has changed between two runs. */
#ifndef GATE_H
#define GATE_H

#include "harness/results/analysis.h"

typedef enum change {
    SAME,
    FASTER,
    LESS_WORK,
    UNCONFIRMED,
    SLOWER,
    MORE_WORK,
    CHANGED_ANSWER
} change;

static inline bool is_regression(change kind)
{
    return kind >= SLOWER;
}

const char *change_name(change kind);

typedef struct finding {
    const char *subject; /* the case */
    const char *solver, *detail;
    change kind;
    double old_ns, new_ns;
    estimate
        ratio; /* new over old, with the machine's drift taken out; zero if there are no times */
    double excess; /* its median, less all that the drift may account for */
} finding;

typedef struct comparison {
    LIST(finding) findings;
    strings remarks; /* on what could not be compared, and on the machines */
    double drift;    /* the calibration load's time, new over old */
} comparison;

/* `threshold` is the least slowdown that counts: 0.1 for 10%. */
comparison compare_runs(mb_arena *arena, const run *before, const run *after, double threshold);

#endif
