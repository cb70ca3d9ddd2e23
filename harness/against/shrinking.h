/* Makes a grid on which two programs disagree small and plain. */
#ifndef AGAINST_SHRINKING_H
#define AGAINST_SHRINKING_H

#include "harness/against/programs.h"

typedef struct grid_shrinking {
    grid_run best; /* always a disagreement, with the habits of the first */
    uint64_t tried;
    bool is_out_of_time;
} grid_shrinking;

/* Starts from `result->best`. After a signal it fails, and the best so far stands. */
bool shrink_disagreement(program_pair *both, mb_arena *arena, double seconds,
                         grid_shrinking *result, mb_error *error);

#endif
