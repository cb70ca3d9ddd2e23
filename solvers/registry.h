/* What is known of the built-in solvers beside their `mb_solver`, which cannot grow. */
#ifndef MB_REGISTRY_H
#define MB_REGISTRY_H

#include "maze/ruleset.h"
#include "solvers/solver.h"

/* Whether a run leaves it out unless the user asks for it by name. */
bool mb_runs_only_when_named(const mb_solver *solver);

/* Whether it knows the rules, and can find what they ask for. */
bool mb_can_solve(const mb_solver *solver, const mb_ruleset *rules);

#endif
