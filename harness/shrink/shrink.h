/* Makes a failing maze as small and as plain as it can be while it still fails in the same way:
 * with a fault of the same kind, and if that is a crash, with the same crash. */
#ifndef SHRINK_H
#define SHRINK_H

#include "harness/check/experiment.h"
#include "harness/diagnosis/models.h"

typedef enum shrinking_end {
    NOT_SHRUNK,
    SHRINKING_DONE,
    SHRINKING_OUT_OF_TIME,
    SHRINKING_FAILED /* as when the user interrupts; the error says why */
} shrinking_end;

/* `guide` is a mistake that accounts for the failure, and it must then account for the smaller
 * maze's too; or NULL. `best` is always the best so far. Given the time, the result depends on the
 * seed alone, and not on the number of cores. */
shrinking_end shrink_maze(experiment *test, const behaviour *guide, double seconds,
                          observation *best, mb_error *error);

#endif
