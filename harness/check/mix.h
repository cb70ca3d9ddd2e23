/* Which random mazes a check draws. A seed and an index name one, whatever was drawn before it. */
#ifndef MIX_H
#define MIX_H

#include "harness/input/batch.h"
#include "harness/support/units.h"

typedef enum blend {
    FAIR,    /* keeps the real puzzle's promises */
    ANYWHERE /* every family, any shape, free ends, traps, and now and then no path */
} blend;

typedef struct mix {
    blend blend;
    uint64_t seed;
    uint32_t rules;          /* MB_UNDER bits, at least one */
    const mb_family *family; /* or NULL for any */
    extent size;             /* or zero for any */
} mix;

/* Drops the rule sets that the family or the size rules out, and fails if none is left. */
bool narrow_mix(mix *from, mb_error *error);

bool add_random_maze(batch *work, const mix *from, uint64_t index, const setting *how,
                     mb_error *error);

/* Every maze of one size with one S and one E. A double, since the count may be vast. */
double count_every_maze(extent size, const mb_rules *rules);
bool add_nth_maze(batch *work, extent size, uint64_t index, const setting *how, mb_error *error);

#endif
