#include "harness/cli/class/submissions.h"

#include "harness/input/defaults.h"
#include "harness/input/load.h"
#include "harness/support/console.h"
#include "harness/support/files.h"
#include "harness/timing/suite.h"

static bool is_suite(const char *path)
{
    return ends_with(path, ".ini");
}

bool has_suite_argument(const options *given)
{
    EACH (argument, given->arguments)
        if (is_suite(*argument))
            return true;
    return false;
}

bool names_several(const options *given)
{
    return has_suite_argument(given) ||
           (!given->against && !check_single_outside(given, &(mb_error){0}));
}

options options_for_one(const options *given, outside_options program)
{
    options own = *given;
    own.outside = program;
    own.is_one_of_several = true;
    own.json = false;
    own.solvers = own.arguments = (strings){0};
    own.flags = (assignment_list){0};
    EACH (flag, given->flags)
        if (!names_outside_solver(flag->option))
            PUSH(given->arena, own.flags, *flag);
    return own;
}

static bool check_flags(const options *given, mb_error *error)
{
    static const char *const unfit[] = {"against", "plugin", "shard"};
    for (size_t i = 0; i < MB_COUNT(unfit); i++)
        if (has_flag(given, unfit[i]))
            return mb_fail(error, MB_BAD_INPUT, "--%s is not for a check of several programs",
                           unfit[i]);
    return true;
}

/* The arguments are mazes, but for one that may be a suite. */
static bool read_arguments(const options *given, suite *requested, strings *mazes, mb_error *error)
{
    EACH (path, given->arguments) {
        mb_span content;
        if (is_read_once(*path))
            return mb_fail(error, MB_BAD_INPUT,
                           "%s can be read only once, and each program needs it; save it in a file",
                           *path);
        if (!is_suite(*path))
            PUSH(given->arena, *mazes, *path);
        else if (requested->path)
            return mb_fail(error, MB_BAD_INPUT, "check takes one suite at a time");
        else if (!read_file(given->arena, *path, LARGEST_SUITE, &content, error) ||
                 !parse_suite(given->arena, content, *path, requested, error))
            return false;
    }
    return true;
}

/* The first that names it, or else the first of all, or else [suite]. */
static const options *study_for(const suite *requested, const char *name)
{
    EACH (study, requested->studies)
        if (contains(study->values.solvers, name))
            return &study->values;
    return requested->studies.count > 0 ? &requested->studies.items->values : &requested->defaults;
}

/* A study says what to time, so only its rules and its files bear on a check. */
static void heed_suite(options *own, const suite *requested, const options *study)
{
    own->how = study->how;
    if (study->family)
        own->how.rules = rules_of_family(study);
    else if (study->queries > 0)
        own->how.rules = rules_or(&study->how, default_map_rules());
    own->tiles = study->tiles;
    own->seed = requested->defaults.seed;
    own->timeout = requested->defaults.timeout;
    own->memory = requested->defaults.memory;
}

/* Flags win over the suite, but not over what a command says of itself. */
static bool add_submission(const options *given, const suite *requested, const section *command,
                           strings mazes, submission_list *all, mb_error *error)
{
    const options *study = study_for(requested, command->name);
    options common = *given;
    heed_suite(&common, requested, study);
    if (!apply_flags(given, &common, error))
        return false;
    options own = options_for_one(
        &common, with_companions(given->arena, command->values.outside, &given->outside));
    const mb_ruleset *only = command->values.how.rules;
    if (own.tiles && !only && own.how.rules && !check_tiles(own.how.rules, error))
        return false;
    own.how = with_own_legend(command, own.how);
    own.how.rules = only ? only : own.how.rules;
    own.arguments = mazes.count > 0 || study->queries > 0 ? mazes : study->files;
    own.adds_random_mazes = mazes.count == 0;
    PUSH(given->arena, *all, (submission){command->name, own});
    return true;
}

static bool check_chosen(const options *given, const suite *requested, mb_error *error)
{
    EACH (name, given->solvers)
        if (!find_command_section(requested, *name))
            return mb_fail(error, MB_BAD_INPUT,
                           "with several programs, --solvers chooses among a suite's commands, and "
                           "there is no [command %.100s]",
                           *name);
    return requested->commands.count > 0 ||
           mb_fail(error, MB_BAD_INPUT, "%s has no [command NAME] to check", requested->path);
}

static bool read_mazes(const options *own, mb_error *error)
{
    strings files = {0};
    bool ok = expand_folders(own->arena, own->arguments, &files, error);
    mute_notes(true); /* their warnings are in each report */
    EACH (path, files) {
        SCRATCH_BATCH(work);
        ok = ok && add_file(&work, *path, &own->how, error);
    }
    mute_notes(false);
    return ok;
}

bool list_submissions(const options *given, submission_list *all, mb_error *error)
{
    suite requested = {.defaults = default_options(given->arena)};
    strings mazes = {0};
    if (!check_flags(given, error) || !read_arguments(given, &requested, &mazes, error))
        return false;
    add_outside_flags(given, &requested);
    if (!check_chosen(given, &requested, error) ||
        !check_companions(&given->outside, forms_among(&requested, true), "--", error))
        return false;
    EACH (command, requested.commands) {
        const bool is_chosen = given->solvers.count == 0 || command->line == 0 ||
                               contains(given->solvers, command->name);
        if (is_chosen && !add_submission(given, &requested, command, mazes, all, error))
            return false;
    }
    return all->count > 0 && read_mazes(&all->items->values, error);
}
