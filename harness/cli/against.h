/* `check` and `shrink` with --against: a second program takes the referee's place. A disagreement
 * is the fault that they find. */
#ifndef CLI_AGAINST_H
#define CLI_AGAINST_H

#include "harness/cli/command.h"

conclusion check_against(const options *given, mb_error *error);
conclusion shrink_against(const options *given, mb_error *error);

#endif
