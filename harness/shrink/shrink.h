/* Makes a failing maze as small and as plain as it can be while it still fails in the same way. */
#ifndef SHRINK_H
#define SHRINK_H

#include "harness/shrink/experiment.h"
#include "harness/shrink/models.h"

/* `maze` is always the best so far, even when this fails because the user has interrupted. Given
 * the time, the result depends on the seed alone, and not on the number of cores. */
bool shrink_maze(experiment *test, model_list models, double seconds, mb_canvas *maze,
                 mb_error *error);

#endif
