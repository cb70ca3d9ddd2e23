/* Finds solvers, rule sets and families by name. The roster is all the solvers that a command can
 * call: the built-in ones, and those of plugins. */
#ifndef ROSTER_H
#define ROSTER_H

#include "harness/puzzle/rulesets.h"
#include "solvers/solver.h"

typedef LIST(const mb_solver *) solver_list;

typedef struct roster {
    solver_list all;
    size_t built_in_count; /* they come first */
} roster;

/* Each of `plugins` is LIB.so or NAME=LIB.so. NAME renames the library's solver, or is put before
 * the name of each if there are several. Plugins stay loaded until the program ends. */
bool load_roster(mb_arena *arena, strings plugins, roster *known, mb_error *error);

/* NULL for an unknown name, with an error that lists the known ones. */
const mb_solver *find_solver(const roster *known, const char *name, mb_error *error);

/* Each once, in the order named. */
bool find_solvers(mb_arena *arena, const roster *known, strings names, solver_list *found,
                  mb_error *error);

bool is_plugin(const roster *known, const mb_solver *solver);

/* Fails, as a usage error, if the rules have no count of tiles. */
bool check_tiles(const mb_ruleset *rules, mb_error *error);

/* Fails, as a usage error, if the solver cannot work under these rules, or count wanted tiles. */
bool check_ability(const mb_solver *solver, const mb_ruleset *rules, bool tiles, mb_error *error);

/* The memory budget where none is given. */
size_t default_bytes(const mb_solver *solver);

ruleset_list rules_of_solver(mb_arena *arena, const mb_solver *solver);

/* NULL for an unknown name, with an error that lists the known ones. */
const mb_ruleset *find_rules(const char *name, mb_error *error);
const mb_family *find_family(const char *name, mb_error *error);

/* Fails unless the family's mazes can be read under these rules, which may be NULL for its own. */
bool check_family(const mb_family *family, const mb_ruleset *rules, mb_error *error);

#endif
