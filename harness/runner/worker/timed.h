#ifndef TIMED_H
#define TIMED_H

#include "harness/runner/worker/held_batch.h"

/* Carries out a TIME order, in the worker. */
timing run_timed(held_batch *held, timing_request timed, mb_request request);

#endif
