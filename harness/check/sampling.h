/* The start of a check with a judge, on whose first inputs both commands' outputs are learnt. */
#ifndef CHECK_SAMPLING_H
#define CHECK_SAMPLING_H

#include "harness/check/checker.h"
#include "harness/runner/command/pair.h"

/* The pair's trials must be the check's files. This adds its first random inputs, and gives it the
 * tally of the first command. It may settle the size of the rest; and with `may_hurry`, shorten the
 * timeout to suit the time that the files took. */
bool begin_with_samples(checker *check, command_pair *both, bool may_hurry, mb_error *error);

#endif
