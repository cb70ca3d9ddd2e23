/* Counts the instructions of each solver's timed regions, with valgrind's callgrind. */
#ifndef INSTRUCTIONS_H
#define INSTRUCTIONS_H

#include "harness/timing/measure.h"

/* Fails if a study asks for counts and valgrind cannot be had, and warns of cases that will get
 * none. Which cases are counted goes into the plan's hash. */
bool plan_counting(plan *planned, mb_error *error);

/* Gives a count to each solver that has been timed in the case, if its study asks for that. */
bool count_instructions(measurement *self, mb_error *error);

#endif
