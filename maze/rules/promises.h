/* Promises that more than one puzzle makes. */
#ifndef MB_PROMISES_H
#define MB_PROMISES_H

#include "maze/ruleset.h"

extern const mb_promise mb_promise_solvable, mb_promise_square, mb_promise_odd_sides,
    mb_promise_walled;

extern const mb_promise *const mb_no_promises[];

#endif
