#ifndef HYPERFINE_H
#define HYPERFINE_H

#include "harness/support/process.h"
#include "harness/worker/outcome.h"

typedef struct clocking {
    ending ending; /* ANSWERED if it was timed */
    const char *detail;
    double median_ns;
} clocking;

/* Has hyperfine time the job's command, after one run to warm up. The job's folder, input and
 * limits apply. A command that fails or hangs is no error here. */
bool clock_command(mb_arena *arena, const job *command, uint32_t runs, clocking *result,
                   mb_error *error);

#endif
