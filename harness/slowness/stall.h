/* Tells an endless loop from slow growth, for one maze that a solver has not finished. */
#ifndef STALL_H
#define STALL_H

#include "harness/slowness/causes.h"

typedef enum stall_kind {
    NO_STALL,
    IS_UNREPEATED, /* asked again, it soon finished */
    HAS_GROWN,     /* the growth that was measured is enough to explain it */
    IS_ENDLESS,    /* it does not finish a maze so small that no growth could explain that */
    IS_UNEXPLAINED
} stall_kind;

typedef struct stall {
    stall_kind kind;
    rung small;       /* the least maze on which it was stopped */
    double all_paths; /* for IS_ENDLESS: the steps that it takes to try every path there */
    bool lacks_path;  /* that maze */
} stall;

enum { SECONDS_TO_SHRINK_A_STALL = 5 };

/* `seen` is the meter's own run. `spent_ns` is that of any longer one that was stopped. */
stall explain_stall(meter *with, slow_evidence *found, rung seen, double spent_ns,
                    double shrinking_seconds);

#endif
