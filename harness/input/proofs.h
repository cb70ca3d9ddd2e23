/* Proves many queries at once. */
#ifndef PROOFS_H
#define PROOFS_H

#include "harness/input/batch.h"
#include "harness/support/progress.h"

/* As prove_batch(), with the same warnings in the same order. The threads share the referee's
 * memory budget, and have all ended when it returns. `progress` may be NULL. */
bool prove_on_all_cores(batch *work, progress_handler *progress, mb_error *error);

#endif
