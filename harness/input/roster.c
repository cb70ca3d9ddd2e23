#include "harness/input/roster.h"

#include <ctype.h>

#include "harness/input/plugin.h"
#include "harness/puzzle/catalogue.h"
#include "harness/support/console.h"
#include "harness/support/system.h"
#include "solvers/registry.h"

enum { SECONDS_TO_LOAD = 10, LONGEST_PLUGIN_NAME = 64 };

/* Returns NULL. */
static const void *refuse_name(const char *kind, const char *name, const char *known,
                               mb_error *error)
{
    mb_fail(error, MB_BAD_INPUT, "there is no %s called '%.100s'; choose from %s", kind, name,
            known);
    return NULL;
}

const mb_solver *find_solver(const roster *known, const char *name, mb_error *error)
{
    EACH (solver, known->all)
        if (equal((*solver)->name, name))
            return *solver;
    SCRATCH_ARENA(arena);
    strings names = {0};
    EACH (solver, known->all)
        if (!(*solver)->fix || strncmp(name, "flaw", 4) == 0)
            PUSH(&arena, names, (*solver)->name);
    return refuse_name("solver", name, join(&arena, names, ", "), error);
}

const mb_ruleset *find_rules(const char *name, mb_error *error)
{
    if (mb_ruleset_find(name))
        return mb_ruleset_find(name);
    if (is_puzzle_name(name)) {
        const puzzle *found = find_puzzle(name, true, error);
        return found ? found->rules : NULL;
    }
    SCRATCH_ARENA(arena);
    strings names = {0};
    for (size_t i = 0; mb_ruleset_at(i); i++)
        PUSH(&arena, names, mb_ruleset_at(i)->core.name);
    const strings puzzles = catalogue_names(&arena);
    APPEND(&arena, names, puzzles);
    PUSH(&arena, names, "or a FILE.lua");
    return refuse_name("rule set", name, join(&arena, names, ", "), error);
}

const mb_family *find_family(const char *name, mb_error *error)
{
    if (mb_any_family_find(name))
        return mb_any_family_find(name);
    if (is_puzzle_name(name)) {
        const puzzle *found = find_puzzle(name, true, error);
        return found ? found->family : NULL;
    }
    SCRATCH_ARENA(arena);
    strings names = {0};
    for (size_t i = 0; mb_any_family_at(i); i++)
        PUSH(&arena, names, mb_any_family_at(i)->name);
    PUSH(&arena, names, "or a puzzle");
    return refuse_name("family", name, join(&arena, names, ", "), error);
}

bool check_family(const mb_family *family, const mb_ruleset *rules, mb_error *error)
{
    return !rules || mb_family_suits(family, rules) ||
           mb_fail(error, MB_BAD_INPUT, "the %s family makes no mazes for the %s rules",
                   family->name, rules->core.name);
}

static bool check_solver(const mb_solver *solver, mb_error *error)
{
    if (solver->interface < 1 || solver->interface > MB_SOLVER_INTERFACE)
        return mb_fail(
            error, MB_BAD_INPUT,
            "built for version %u of the solver interface, but this program has versions "
            "1 to %d; compile it again with this program's mazebench.h",
            solver->interface, MB_SOLVER_INTERFACE);
    if (!solver->name || !*solver->name || !solver->solve || !(solver->rules & MB_UNDER_ANY_RULES))
        return mb_fail(error, MB_BAD_INPUT, "its solver needs a name, rules and a solve function");
    return true;
}

/* A name must survive --solvers, a suite's lists and a file name. */
static bool check_plugin_name(plugin_argument plugin, mb_error *error)
{
    bool is_plain = isalnum((unsigned char)*plugin.name);
    for (const char *at = plugin.name; *at; at++)
        is_plain &= isalnum((unsigned char)*at) || strchr("-_.+", *at);
    if (!is_plain || strlen(plugin.name) > LONGEST_PLUGIN_NAME)
        return mb_fail(error, MB_BAD_INPUT,
                       "cannot load the plugin: there is no such file, and the NAME of NAME=LIB.so "
                       "is up to %d letters, digits and - _ . +, the first a letter or a digit",
                       LONGEST_PLUGIN_NAME);
    return *plugin.path || mb_fail(error, MB_BAD_INPUT, "a library must follow the =");
}

static bool add_to_roster(mb_arena *arena, roster *known, const mb_solver *solver,
                          plugin_argument plugin, bool is_one_of_several, mb_error *error)
{
    if (plugin.name) {
        mb_solver *renamed = duplicate(arena, solver, sizeof *solver);
        renamed->name =
            is_one_of_several ? format(arena, "%s-%s", plugin.name, solver->name) : plugin.name;
        solver = renamed;
    }
    if (find_solver(known, solver->name, error))
        return mb_fail(error, MB_BAD_INPUT,
                       "there is already a solver called '%.100s'; give this one another name with "
                       "--plugin NAME=%.200s",
                       solver->name, plugin.path);
    PUSH(arena, known->all, solver);
    return true;
}

static bool load_plugin(mb_arena *arena, const char *argument, roster *known, mb_error *error)
{
    const plugin_argument plugin = split_plugin_argument(arena, argument);
    if (plugin.name && !check_plugin_name(plugin, error))
        return explain(error, argument);
    const mb_solver *const *solvers = open_plugin(arena, plugin.path, SECONDS_TO_LOAD, error);
    for (size_t i = 0; solvers && solvers[i]; i++)
        if (!check_solver(solvers[i], error) ||
            !add_to_roster(arena, known, solvers[i], plugin, solvers[1] != NULL, error))
            return explain(error, argument);
    return solvers != NULL;
}

bool load_roster(mb_arena *arena, strings plugins, roster *known, mb_error *error)
{
    *known = (roster){0};
    while (mb_solver_at(known->all.count))
        PUSH(arena, known->all, mb_solver_at(known->all.count));
    known->built_in_count = known->all.count;
    EACH (argument, plugins)
        if (!load_plugin(arena, *argument, known, error))
            return false;
    return true;
}

bool find_solvers(mb_arena *arena, const roster *known, strings names, solver_list *found,
                  mb_error *error)
{
    for (size_t i = 0; i < names.count; i++) {
        const mb_solver *solver = find_solver(known, names.items[i], error);
        if (!solver)
            return false;
        if (!contains((strings){names.items, i}, solver->name))
            PUSH(arena, *found, solver);
    }
    return true;
}

bool is_plugin(const roster *known, const mb_solver *solver)
{
    for (size_t i = known->built_in_count; i < known->all.count; i++)
        if (known->all.items[i] == solver)
            return true;
    return false;
}

size_t default_bytes(const mb_solver *solver)
{
    enum { FOR_SLOW_SOLVERS = 256 << 20 };
    const size_t budget = memory_budget();
    return solver->is_slow ? MB_MIN(budget, FOR_SLOW_SOLVERS) : budget;
}

ruleset_list rules_of_solver(mb_arena *arena, const mb_solver *solver)
{
    ruleset_list known = {0};
    for (size_t i = 0; mb_ruleset_at(i); i++)
        if (mb_solver_knows(solver, &mb_ruleset_at(i)->core))
            PUSH(arena, known, mb_ruleset_at(i));
    return known;
}

bool check_tiles(const mb_ruleset *rules, mb_error *error)
{
    return rules->core.has_tiles ||
           mb_fail(error, MB_BAD_INPUT, "the %s rules have no count of tiles", rules->core.name);
}

static bool refuse_rules(const mb_solver *solver, const mb_ruleset *rules, mb_error *error)
{
    SCRATCH_ARENA(arena);
    if (mb_solver_knows(solver, &with_usual_settings(rules)->core))
        return mb_fail(error, MB_BAD_INPUT,
                       "%s does not work with %s, only under the usual %s rules", solver->name,
                       join(&arena, unusual_settings(&arena, rules), " and "), rules->core.name);
    return mb_fail(error, MB_BAD_INPUT, "%s does not work under the %s rules, only under %s",
                   solver->name, rules->core.name,
                   rules_names(&arena, rules_of_solver(&arena, solver)));
}

bool check_ability(const mb_solver *solver, const mb_ruleset *rules, bool tiles, mb_error *error)
{
    if (rules->computes_answer)
        return mb_fail(error, MB_BAD_INPUT,
                       "%s finds only best paths, and under the %s rules this answer is computed "
                       "by the script; name a program with --cmd",
                       solver->name, rules->core.name);
    if (!mb_solver_knows(solver, &rules->core))
        return refuse_rules(solver, rules, error);
    if (!mb_can_solve(solver, rules))
        return mb_fail(
            error, MB_BAD_INPUT,
            "%s adds up the costs of moves, but under the %s rules a path costs its dearest move",
            solver->name, rules->core.name);
    if (tiles && !check_tiles(rules, error))
        return false;
    return !tiles || solver->counts_tiles ||
           mb_fail(error, MB_BAD_INPUT, "%s does not count tiles", solver->name);
}
