/* The regression gate: what has changed between two runs. */
#ifndef GATE_H
#define GATE_H

#include "harness/results/race.h"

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
    ruling speed;
    double old_ns, new_ns; /* zero unless both rows are timed */
    estimate ratio; /* new over old: of instructions if both have them, or else of those times */
    double old_instructions, new_instructions; /* zero unless both have them */
} finding;

typedef struct comparison {
    LIST(finding) findings;
    strings remarks;                  /* on the machines, and on what is new */
    strings gaps;                     /* what the new run cannot vouch for */
    double drift;                     /* the calibration load's time, new over old */
    size_t regressions, inconclusive; /* among the findings; the second are too noisy to tell */
} comparison;

/* `threshold` is the least slowdown in time that counts: 0.1 for 10%. */
comparison compare_runs(mb_arena *arena, const run *before, const run *after, double threshold);

#endif
