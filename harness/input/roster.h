/* The solvers that a command can call by name: the built-in ones, and those of plugins. */
#ifndef ROSTER_H
#define ROSTER_H

#include "harness/support/text.h"
#include "solvers/solver.h"

typedef LIST(const mb_solver *) solver_list;

typedef struct roster {
    solver_list all;
    size_t built_in_count; /* they come first */
} roster;

/* Plugins stay loaded until the program ends. */
bool load_roster(mb_arena *arena, strings plugins, roster *known, mb_error *error);

/* NULL for an unknown name, with an error that lists the known ones. */
const mb_solver *find_solver(const roster *known, const char *name, mb_error *error);

/* Each once, in the order named. */
bool find_solvers(mb_arena *arena, const roster *known, strings names, solver_list *found,
                  mb_error *error);

bool is_plugin(const roster *known, const mb_solver *solver);

/* Fails, as a usage error, if the solver cannot work under these rules or count the tiles wanted.
 */
bool check_ability(const mb_solver *solver, const mb_rules *rules, bool tiles, mb_error *error);

/* The memory budget where none is given. */
size_t default_bytes(const mb_solver *solver);

/* The rule sets in a mask of MB_UNDER bits, between commas. */
const char *rules_names(mb_arena *arena, uint32_t mask);

/* NULL for an unknown name, with an error that lists the known ones. */
const mb_rules *find_rules(const char *name, mb_error *error);
const struct mb_family *find_family(const char *name, mb_error *error);

/* Fails unless the family's mazes can be read under these rules, which may be NULL for its own. */
bool check_family(const struct mb_family *family, const mb_rules *rules, mb_error *error);

#endif
