/* Checks a solver in this process as `mazebench check` would, and looks into its first failure. */
#ifndef FINDINGS_H
#define FINDINGS_H

#include "maze/board.h"
#include "tests/support/support.h"

/* All of it is in the test's arena. */
typedef struct findings {
    bool has_failed;
    const char *cause; /* "" if none is named */
    strings plausible;
    mb_board board; /* once it is shrunk */
} findings;

findings check_locally(const mb_solver *solver, const mb_ruleset *rules, bool shrinks);

#endif
