/* How a prepared worker forgets. It asks its solver nothing, and has a fork of itself take its
 * orders. When that copy retires, all that the solver has learnt goes with it, and the next copy is
 * prepared at no cost. */
#ifndef COPIES_H
#define COPIES_H

#include "harness/runner/worker/protocol.h"

/* Returns once in each copy, and tells whether that is the first. If a copy dies, the worker dies
 * in the same way. Where there can be no copy, it returns in the worker itself. */
bool hand_over_to_copies(heartbeat *heart);

_Noreturn void retire_copy(void);

#endif
