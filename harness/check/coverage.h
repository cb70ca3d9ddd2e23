/* How much of what a check set out to judge it did judge. */
#ifndef COVERAGE_H
#define COVERAGE_H

#include "harness/check/checker.h"

/* Once it has run. The entries are in its arena. */
account account_of_check(const checker *check);

#endif
