/* Weighs the known causes of slowness against what a solver spends on mazes that are built to tell
 * them apart. */
#ifndef CAUSES_H
#define CAUSES_H

#include "harness/slowness/growth.h"

/* A model either multiplies the steps of a search, by how it marks states, or makes each step dear,
 * by one of its tolls. */
typedef struct slow_model {
    const char *name, *summary, *fix;
    marking marks;
    toll tolls[3];             /* STEPS for none */
    const design *deciders[2]; /* that tell it from its nearest rivals; or NULL */
} slow_model;

/* NULL past the end. */
const slow_model *slow_model_at(size_t index);

typedef struct slow_suspect {
    const slow_model *model;
    size_t explained, of; /* designs on which the solver does as the model would */
    bool is_plausible;
} slow_suspect;

typedef LIST(slow_suspect) slow_suspect_list;

typedef struct slow_evidence {
    ladder_list ladders;
    bool has_designs; /* and not only random mazes */
    rung closed;      /* a tiny maze without a path, if it was asked that */
    slow_suspect_list suspects;
    const slow_model *cause; /* the only one that is plausible; or NULL */
} slow_evidence;

slow_evidence find_cause(meter *with);

/* Climbs one up to this side at most. The result lasts until the next is added, and is NULL if the
 * design cannot be made, or has been climbed. */
const ladder *add_ladder(meter *with, slow_evidence *found, const design *plan, int32_t side);

/* Whether it works without end on a tiny maze that has no path. It is asked only once. */
bool never_gives_up(meter *with, slow_evidence *found);

/* Of those with the highest kind of growth, the one that promises the most work at this area; or if
 * the work doubles or leaps, the one on which it does so soonest. NULL if none has a measured
 * growth. */
const ladder *steepest_ladder(const meter *with, ladder_list ladders, work_unit which, double area);

/* For find_cause(): the suspects among the models whose steps are dear. Any that are
 * doubtful are worth more mazes, but are not to be told. */
slow_suspect_list weigh_tolls(const meter *with, ladder_list ladders, bool *is_doubtful);

#endif
