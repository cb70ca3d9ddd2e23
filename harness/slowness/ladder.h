/* A ladder is a solver's work on ever larger mazes of one design, and shows how that grows. */
#ifndef LADDER_H
#define LADDER_H

#include "harness/slowness/designs.h"
#include "harness/slowness/forecast.h"

typedef struct rung {
    double area;
    mb_board maze;
    effort taken;
    forecast sound[FORECAST_VARIANTS]; /* of a search that marks once, if it is on a ladder */
    uint32_t variants;
} rung;

typedef struct ladder {
    const design *plan;
    LIST(rung) rungs; /* the smallest first; those that it finished, and then at most one more */
    bool needs_clear_power; /* since a mild one may be only a heap, or chance */
} ladder;

typedef LIST(ladder) ladder_list;

/* It ends where the work is great enough to tell its growth, or at this side. It has no rungs if
 * the design cannot be made. */
ladder climb_ladder(meter *with, const design *plan, int32_t last_side);

/* The rung on which the solver was stopped; or NULL. */
const rung *stopped_rung(const ladder *self);

/* Gives that rung a longer run. */
void retry_stopped_rung(meter *with, ladder *self);

typedef enum growth_kind {
    UNMEASURED,
    IN_PROPORTION,
    AS_A_POWER,
    BY_A_LEAP, /* to the rung on which it was stopped: a doubling, or an endless loop */
    BY_DOUBLING
} growth_kind;

/* Between two rungs, far enough apart for noise not to matter. */
typedef struct growth {
    growth_kind kind;
    const rung *low, *high;
    double low_work, high_work;
    double exponent; /* of the size */
} growth;

growth growth_of(const meter *with, const ladder *self, work_unit which);

/* The work that a maze of this area would take. The growth must be measured, and no leap. */
double estimate_work(const growth *rise, double area);

#endif
