/* The process that runs under callgrind: one solver's timed regions, in a function that callgrind
 * can find by name. */
#ifndef COUNTED_H
#define COUNTED_H

#include "harness/runner/worker/held_batch.h"

#define COUNT_COMMAND "--count-regions"
#define COUNTED_FUNCTION "mazebench_counted_passes"

/* The calls of that function, in order. The idle one makes no pass over the mazes, so its count is
 * that of starting and stopping the clocks. */
enum { WARM_UP_CALL = 1, IDLE_CALL, WORKING_CALL };

/* Appends what run_counted() needs to know, for another process of this same program. */
void pack_counting(text *out, const batch *work, mb_request request, bool with_paths);

/* Makes those calls. Fails if the solver gives up. */
bool run_counted(const mb_solver *solver, const mb_rules *rules, mb_span packed, mb_error *error);

/* Exported, so that a stripped program still has its name. */
MB_API ending mazebench_counted_passes(held_batch *held, const order *told, size_t passes);

#endif
