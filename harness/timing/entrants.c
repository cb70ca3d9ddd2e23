/* Who runs in a case: first the solvers that are named, then those that join unasked, and last the
 * outside ones. Naming one that cannot run is an error or a warning; the others just stay out. */
#include "harness/timing/planner.h"
#include "solvers/registry.h"

static bool is_usual(const mb_solver *solver)
{
    return !solver->fix && !solver->is_slow && !mb_runs_only_when_named(solver);
}

/* A plugin's solver, or a command, that the suite places nowhere joins every study. `solver` is
 * NULL for a command. */
static bool joins_unasked(const planner *self, const options *study, const char *name,
                          const mb_solver *solver)
{
    if (self->chosen.count > 0)
        return false;
    if (contains(study->optional, name))
        return true;
    if (!solver || is_plugin(self->known, solver))
        return find_name(&self->placed, name) == NO_PLACE;
    return study->solvers.count == 0 && is_usual(solver);
}

static bool enter_solver(planner *self, bench_case *planned, const mb_solver *solver,
                         mb_error *error)
{
    if (!check_ability(solver, planned->rules, planned->study->tiles, error))
        return false;
    if (!find_entrant(planned, solver->name))
        PUSH(self->arena, planned->entrants, (entrant){solver->name, solver});
    return true;
}

static bool enter_named_solver(planner *self, bench_case *planned, const char *name,
                               mb_error *error)
{
    const bool may_suit_another_study = self->chosen.count > 0 && self->wishes->path;
    const mb_solver *solver = find_solver(self->known, name, error);
    if (!solver)
        return false;
    if (enter_solver(self, planned, solver, error))
        return true;
    if (may_suit_another_study)
        warn_of_omission(self, planned, solver->name, error->message);
    return may_suit_another_study;
}

static bool check_command_knows(const options *command, const mb_ruleset *rules, mb_error *error)
{
    const mb_ruleset *only = command->how.rules;
    return check_form_knows(command->outside.form, rules, error) &&
           (!only || same_rules(only, rules) ||
            mb_fail(error, MB_BAD_INPUT, "it is for the %s rules", only->core.name));
}

static void enter_command(planner *self, bench_case *planned, const section *outside, bool is_named)
{
    mb_arena *arena = self->arena;
    const char *name = outside->name;
    const solver_form form = outside->values.outside.form;
    mb_error why;
    if (!check_command_knows(&outside->values, planned->rules, &why)) {
        const char *what = format(arena, "%s under the %s rules", name, planned->rules->core.name);
        if (is_named)
            warn_of_omission(self, planned, what, why.message);
    } else if (!outside_for_part(arena, &outside->values.outside, planned->rules).line) {
        warn_of_omission(self, planned, name, "no program is given for this part");
    } else if (planned->is_map && form == COMMAND) {
        warn_of_omission(self, planned, format(arena, "%s on maps", name),
                         "commands get only text mazes");
    } else if (!planned->is_map && form == GPPC_ENTRY) {
        warn_of_omission(self, planned, format(arena, "%s on text mazes", name),
                         "competition entries are timed only on maps");
    } else {
        PUSH(arena, planned->entrants, (entrant){name, .outside = outside});
    }
}

static bool enter_solvers(planner *self, bench_case *planned, strings names, mb_error *error)
{
    EACH (name, names)
        if (!find_command_section(self->wishes, *name) &&
            !enter_named_solver(self, planned, *name, error))
            return false;
    EACH (solver, self->known->all)
        if (joins_unasked(self, planned->study, (*solver)->name, *solver))
            enter_solver(self, planned, *solver, error);
    return true;
}

bool choose_entrants(planner *self, bench_case *planned, mb_error *error)
{
    const options *study = planned->study;
    const strings names = self->chosen.count > 0 ? self->chosen : study->solvers;
    const bool is_computed = planned->rules->computes_answer;
    if (is_computed)
        warn_of_omission(self, planned, "all solvers but programs",
                         "the script computes its answer");
    else if (!enter_solvers(self, planned, names, error))
        return false;
    EACH (outside, self->wishes->commands) {
        const bool is_named = contains(names, outside->name) || outside->line == 0;
        if (is_named || joins_unasked(self, study, outside->name, NULL))
            enter_command(self, planned, outside, is_named);
    }
    warn_of_unmet_wishes(self, planned);
    /* With no names every solver was tried, and the error says why the last one could not join. */
    return planned->entrants.count > 0 || names.count > 0 || is_computed;
}
