/* What is known of the built-in solvers beside their `mb_solver`, which cannot grow. */
#ifndef MB_REGISTRY_H
#define MB_REGISTRY_H

#include "solvers/solver.h"

/* Whether a run leaves it out unless the user asks for it by name. */
bool mb_runs_only_when_named(const mb_solver *solver);

#endif
