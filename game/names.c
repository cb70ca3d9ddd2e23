#include "game/names.h"

#include <stdio.h>

#include "solvers/registry.h"

typedef struct name_list {
    char text[512];
} name_list;

static void add_name(name_list *list, const char *name)
{
    const size_t used = strlen(list->text);
    snprintf(list->text + used, sizeof list->text - used, "%s%s", used > 0 ? ", " : "", name);
}

static const char *or_empty(const char *text)
{
    return text ? text : "";
}

static bool refuse_name(const char *kind, const char *name, const name_list *known, mb_error *error)
{
    return mb_fail(error, MB_BAD_INPUT, "there is no %s called '%.100s'; choose from %s", kind,
                   or_empty(name), known->text);
}

const mb_ruleset *mb_rules_named(const char *name, mb_error *error)
{
    const mb_ruleset *rules = mb_ruleset_find(or_empty(name));
    if (rules)
        return rules;
    name_list known = {""};
    for (size_t i = 0; mb_ruleset_at(i); i++)
        add_name(&known, mb_ruleset_at(i)->core.name);
    refuse_name("rule set", name, &known, error);
    return NULL;
}

bool mb_set_named(mb_ruleset *rules, const char *key, const char *value, mb_error *error)
{
    if (mb_find_setting(rules, or_empty(key)))
        return mb_change_setting(rules, key, or_empty(value), error) ||
               mb_fail(error, MB_BAD_INPUT, "%s: %s", key, error->message);
    name_list known = {""};
    for (size_t i = 0; i < MB_MOST_SETTINGS && rules->settings[i].key; i++)
        add_name(&known, rules->settings[i].key);
    if (!*known.text)
        return mb_fail(error, MB_BAD_INPUT, "the %s rules have no settings", rules->core.name);
    return refuse_name("setting", key, &known, error);
}

const mb_solver *mb_solver_named(const char *name, mb_error *error)
{
    const mb_solver *solver = mb_solver_find(or_empty(name));
    if (solver && !solver->fix)
        return solver;
    name_list known = {""};
    for (size_t i = 0; mb_solver_at(i); i++)
        if (!mb_solver_at(i)->fix)
            add_name(&known, mb_solver_at(i)->name);
    if (solver)
        mb_fail(error, MB_BAD_INPUT, "%s is wrong on purpose; choose from %s", name, known.text);
    else
        refuse_name("solver", name, &known, error);
    return NULL;
}

bool mb_check_solver_suits(const mb_solver *solver, const mb_ruleset *rules, mb_error *error)
{
    if (mb_can_solve(solver, rules))
        return true;
    if (mb_can_solve(solver, mb_ruleset_find(rules->core.name)))
        return mb_fail(error, MB_BAD_INPUT,
                       "%s does not work with these settings, only under the usual %s rules",
                       solver->name, rules->core.name);
    name_list known = {""};
    for (size_t i = 0; mb_ruleset_at(i); i++)
        if (mb_can_solve(solver, mb_ruleset_at(i)))
            add_name(&known, mb_ruleset_at(i)->core.name);
    return mb_fail(error, MB_BAD_INPUT, "%s does not work under the %s rules, only under %s",
                   solver->name, rules->core.name, known.text);
}
