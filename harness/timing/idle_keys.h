/* Finds the keys of a suite, and the flags, that change nothing in the cases that they are for. */
#ifndef IDLE_KEYS_H
#define IDLE_KEYS_H

#include "harness/timing/plan.h"

/* A sentence for each. `where` follows the key's name in it, as in " in [suite]". */
strings idle_keys(mb_arena *arena, strings keys, case_list cases, const char *where);

#endif
