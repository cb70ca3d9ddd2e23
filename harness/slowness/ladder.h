/* A ladder is a solver's work on ever larger mazes of one design. Each maze is a rung. */
#ifndef LADDER_H
#define LADDER_H

#include "harness/slowness/designs.h"
#include "harness/slowness/forecast.h"

typedef struct rung {
    double area;
    mb_board maze;
    run_cost taken;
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
static inline const rung *stopped_rung(const ladder *self)
{
    const rung *top = self->rungs.count > 0 ? &self->rungs.items[self->rungs.count - 1] : NULL;
    return top && !is_finished(top->taken) ? top : NULL;
}

static inline size_t count_finished(const ladder *self)
{
    return self->rungs.count - (stopped_rung(self) != NULL);
}

/* Gives the stopped rung a longer run. */
void retry_stopped_rung(meter *with, ladder *self);

#endif
