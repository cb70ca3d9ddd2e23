/* Reads from a ladder how the work grows. */
#ifndef GROWTH_H
#define GROWTH_H

#include "harness/slowness/ladder.h"

/* A heap and the processor's caches take a plain search to a power of about 1.25, and on a tree at
 * times to 1.6. No search that remembers its states passes 3. */
static const double least_power = 1.4, least_clear_power = 1.7, least_doubling = 4;

/* How many times the work of one rung must be another's to tell the growth well, and at all. */
static const double wide_span = 8, least_span = 4;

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

/* Whether noise could decide if this growth of the time is a power. */
bool is_power_in_doubt(const meter *with, const ladder *self, const growth *rise);

/* The work that a maze of this area would take. The growth must be measured, and no leap. */
double estimate_work(const growth *rise, double area);

#endif
