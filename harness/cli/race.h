/* How `bench --baseline` sets up its race, and tells the result. */
#ifndef CLI_RACE_H
#define CLI_RACE_H

#include "harness/cli/command.h"
#include "harness/results/race.h"
#include "harness/timing/plan.h"

/* From --baseline and --threshold, which need not have been given. */
bool set_up_race(const options *given, const plan *planned, race *made, mb_error *error);

/* Prints each rival's result. A fault if one is proved slower; under --strict, a failure if one is
 * undecided. */
conclusion conclude_race(const options *given, const race *contest, const run *whole,
                         mb_error *error);

/* "+15.2% (+13.9 to +16.4)", or "" for a ratio of zero. */
const char *change_text(mb_arena *arena, estimate ratio);

#endif
