/* From the command line to the subjects of a check. */
#include "harness/cli/trial.h"
#include "harness/input/load.h"
#include "harness/support/console.h"
#include "harness/support/system.h"

enum { DEFAULT_SECONDS = 10 };

/* Solvers that are slow on purpose get a budget of work, which is the same on every machine. */
enum { WORK_ON_MANY_MAZES = 20000, WORK_ON_FILES = 5000000 };

static bool admit(const void *context, const query *asked, mb_error *error)
{
    const options *given = context;
    EACH (name, given->solvers)
        if (!check_ability(find_solver(&given->known, *name, error), asked->maze.rules,
                           given->tiles, error))
            return explain(error, asked->file);
    return true;
}

static bool has_maps(strings files)
{
    EACH (file, files)
        if (ends_with(*file, ".scen") || ends_with(*file, ".map"))
            return true;
    return false;
}

static bool enlist_solvers(const options *given, survey *plan, mb_error *error)
{
    solver_list solvers = {0};
    if (!find_solvers(given->arena, &given->known, given->solvers, &solvers, error))
        return false;
    const mb_rules *rules = given->how.rules ? given->how.rules
                            : given->tiles   ? mb_rules_at(MB_REINDEER)
                                             : NULL;
    EACH (solver, solvers)
        if (rules && !check_ability(*solver, rules, given->tiles, error))
            return false;
    EACH (solver, given->known.all)
        if (given->solvers.count == 0 && !given->cmd && !(*solver)->fix &&
            !((*solver)->is_slow && has_maps(plan->files)) &&
            (!rules || check_ability(*solver, rules, given->tiles, error)))
            PUSH(given->arena, solvers, *solver);
    if (solvers.count == 0 && !given->cmd)
        return false; /* with the reason for which the last was passed over */

    EACH (solver, solvers) {
        mb_request request = request_from(given, *solver, DEFAULT_SECONDS);
        if ((*solver)->is_slow && given->timeout == 0)
            request.work = plan->random_count > 0 ? WORK_ON_MANY_MAZES : WORK_ON_FILES;
        PUSH(given->arena, plan->tallies, (tally){solver_subject(*solver, request)});
    }
    plan->admit = admit;
    plan->context = given;
    return true;
}

/* A program works under one rule set: the one given, or its first file's, or its family's. */
static bool settle_rules(const options *given, survey *plan, extent *like, mb_error *error)
{
    *like = given->size;
    if (plan->files.count > 0 && !equal(plan->files.items[0], "-")) {
        batch first = {0};
        mute_notes(true); /* its warnings come when it is checked */
        const bool ok = add_file(&first, plan->files.items[0], &plan->how, error);
        mute_notes(false);
        if (ok) {
            plan->how.rules = first.queries.items->maze.rules;
            *like = (extent){first.queries.items->maze.grid.width,
                             first.queries.items->maze.grid.height};
        }
        free_batch(&first);
        return ok;
    }
    if (!plan->how.rules)
        plan->how.rules = mb_rules_at(given->family ? given->family->rules : MB_REINDEER);
    return true;
}

static bool enlist_program(const options *given, survey *plan, mb_error *error)
{
    const program_terms terms = {
        given->cmd,
        given->dir,
        given->input_file,
        given->pattern,
        .seconds = given->timeout > 0 ? given->timeout : DEFAULT_SECONDS,
        .bytes = given->memory.is_given ? given->memory.value << 20 : DEFAULT_PROGRAM_BYTES,
        .jobs = given->jobs.is_given ? given->jobs.value : MB_MIN(core_count(), 16),
        .expects_tiles = given->tiles};
    extent like;
    if (!settle_rules(given, plan, &like, error))
        return false;
    if (given->tiles && !plan->how.rules->has_tiles)
        return mb_fail(error, MB_BAD_INPUT, "the %s rules have no count of tiles",
                       plan->how.rules->name);
    program *outside = open_program(&terms, error);
    if (!outside)
        return false;
    PUSH(given->arena, plan->tallies, (tally){program_subject(outside, plan->how.rules)});
    const char *learnt = study_program(outside, &plan->how, like, error);
    if (learnt)
        note("Learnt from the program's output, under the %s rules: %s.", plan->how.rules->name,
             learnt);
    return learnt != NULL;
}

bool enlist_subjects(const options *given, survey *plan, mb_error *error)
{
    return enlist_solvers(given, plan, error) &&
           (!given->cmd || enlist_program(given, plan, error));
}

void dismiss_subjects(survey *plan)
{
    EACH (score, plan->tallies)
        dismiss(&score->tested);
}
