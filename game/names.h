/* Built-in rules, settings and solvers by the names that the command line takes, with errors in its
 * words that list the choices. Any name or value may be NULL, which is taken as empty. */
#ifndef MB_NAMES_H
#define MB_NAMES_H

#include "maze/ruleset.h"
#include "solvers/solver.h"

const mb_ruleset *mb_rules_named(const char *name, mb_error *error);

/* Changes a setting in the caller's copy of a rule set. */
bool mb_set_named(mb_ruleset *rules, const char *key, const char *value, mb_error *error);

/* Never a flawed one. */
const mb_solver *mb_solver_named(const char *name, mb_error *error);

bool mb_check_solver_suits(const mb_solver *solver, const mb_ruleset *rules, mb_error *error);

#endif
