/* Every maze of one size with one S and one E. */
#ifndef EXHAUSTIVE_H
#define EXHAUSTIVE_H

#include "harness/input/batch.h"
#include "harness/support/units.h"

/* A double, since the count may be vast. */
double count_every_maze(extent size, const mb_ruleset *rules);

bool add_nth_maze(batch *work, extent size, const mb_ruleset *rules, uint64_t index,
                  mb_error *error);

#endif
