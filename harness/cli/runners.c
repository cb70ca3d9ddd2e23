/* From the command line to the runners of a check. */
#include "harness/cli/checking.h"
#include "harness/input/defaults.h"
#include "harness/input/load.h"
#include "harness/runner/command/input_file.h"
#include "harness/support/console.h"
#include "harness/support/files.h"
#include "solvers/registry.h"

static const double default_seconds = 10, worth_telling_seconds = 15;

/* Solvers that are slow on purpose get a budget of work, which is the same on every machine. */
enum { WORK_ON_MANY_MAZES = 20000, WORK_ON_FILES = 5000000 };

size_t jobs_for(const options *given)
{
    enum { MOST_JOBS_UNASKED = 16 };
    return given->jobs > 0 ? (size_t)given->jobs : MB_MIN(mb_thread_count(), MOST_JOBS_UNASKED);
}

answer_options program_options(const options *given)
{
    return (answer_options){
        {.want_tiles = given->tiles,
         .seconds = given->timeout > 0 ? given->timeout : default_seconds,
         .bytes = given->memory > 0 ? (size_t)given->memory << 20 : default_outside_bytes()},
        .hurry = given->seeks_worst                     ? ONCE_IT_ANSWERS
                 : given->timeout > 0 || given->against ? NO_HURRY
                                                        : ONCE_IT_IS_STOPPED,
        .may_lack_part = given->has_other_parts,
        .trial_size = given->seeks_worst ? (extent){0} : given->size};
}

static bool admit(const void *context, const query *asked, mb_error *error)
{
    const options *given = context;
    EACH (name, given->solvers)
        if (!check_ability(find_solver(&given->known, *name, error), asked->rules, given->tiles,
                           error))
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

static bool open_solvers(const options *given, checker *check, mb_error *error)
{
    solver_list solvers = {0};
    if (!find_solvers(given->arena, &given->known, given->solvers, &solvers, error))
        return false;
    const mb_ruleset *rules =
        given->how.rules || given->tiles ? rules_or(&given->how, default_rules()) : NULL;
    EACH (solver, solvers)
        if (rules && !check_ability(*solver, rules, given->tiles, error))
            return false;
    EACH (solver, given->known.all)
        if (given->solvers.count == 0 && !given->outside.line && !(*solver)->fix &&
            !mb_runs_only_when_named(*solver) && !((*solver)->is_slow && has_maps(check->files)) &&
            (!rules || check_ability(*solver, rules, given->tiles, error)))
            PUSH(given->arena, solvers, *solver);
    if (solvers.count == 0 && !given->outside.line)
        return false; /* with the reason for which the last was passed over */

    EACH (solver, solvers) {
        mb_request request = request_from(given, *solver, default_seconds);
        request.want_path = request.want_tiles = true;
        if ((*solver)->is_slow && given->timeout == 0)
            request.work = check->random_count > 0 ? WORK_ON_MANY_MAZES : WORK_ON_FILES;
        PUSH(given->arena, check->tallies,
             (tally){open_worker(*solver, (answer_options){request})});
    }
    check->admit = admit;
    check->context = given;
    return true;
}

/* A program works under one rule set: the one given, or its first file's, or its example's, or its
 * family's. */
static bool settle_rules(const options *given, const outside_options *asked, checker *check,
                         grid_file *like, mb_error *error)
{
    const char *path = check->files.count > 0 ? check->files.items[0] : "-";
    const bool can_be_reread = !is_read_once(path);
    extent size = {0};
    check->how.rules = given->how.rules || !rules_of_form(asked->form)
                           ? given->how.rules
                           : rules_or(&given->how, rules_of_form(asked->form));
    if (can_be_reread) {
        SCRATCH_BATCH(first);
        mute_notes(true); /* its warnings come when it is checked */
        const bool ok = add_file(&first, path, &check->how, error);
        mute_notes(false);
        if (!ok)
            return false;
        check->how.rules = first.queries.items->rules;
        size = size_of(&first.queries.items->maze);
    }
    if (!find_example(given->arena, asked, can_be_reread ? path : NULL, &check->how, like, error))
        return false;
    if (like->style.example && !equal(like->style.example, path))
        EACH (each, like->notes)
            note("%s", *each);
    if (like->rules && !can_be_reread)
        check->how.rules = like->rules; /* with any setting that it states */
    size = size.width > 0 ? size : given->likely_size;
    like->size = size.width > 0 ? size : like->size;
    check->how.rules = rules_or(&check->how, like->rules     ? like->rules
                                             : given->family ? mb_family_rules(given->family)
                                                             : default_rules());
    return check_form_knows(asked->form, check->how.rules, error);
}

static void tell_style(const runner *tested)
{
    const file_style *style = &tested->promised.style;
    if (style->example)
        note("The %s gets its mazes written like %s%s%s.", tested->name + strlen("the "),
             style->example, needs_square(style) ? ", and square as it is" : "",
             style->is_walled && !fixes_ends(promised_to(tested), tested->rules)
                 ? ", with a wall all round"
                 : "");
    if (style->is_edited)
        note("That file has been edited for part %zu, so they are too.", part_of(tested->rules));
    if (fixes_ends(promised_to(tested), tested->rules))
        note("Their ends are %s. To have them anywhere, %s.",
             style->ends == BY_GAPS ? "two gaps in the border" : "the first and the last corner",
             tested->promised.how_to_tell_ends);
}

typedef struct opening {
    const options *given;
    checker *check;
} opening;

static bool try_outside(void *context, outside_options asked, runner **tested,
                        trial_findings *found, mb_error *error)
{
    opening *self = context;
    const options *given = self->given;
    grid_file like;
    if (!settle_rules(given, &asked, self->check, &like, error) ||
        (given->tiles && !check_tiles(self->check->how.rules, error)))
        return false;
    asked.style = like.style;
    *tested = open_outside(asked, self->check->how.rules, program_options(given), error);
    if (*tested)
        tell_style(*tested);
    return *tested && learn_output(*tested, like.size, found, error);
}

static part_sighting sighting_in(const trial_findings *found)
{
    if (!found->summary)
        return NOT_PRINTED;
    const size_t count = found->mazes->queries.count;
    const outcome *last = NULL;
    size_t right = 0;
    bool varies = false;
    for (size_t i = 0; i < count; i++) {
        const outcome *said = &found->outcomes[i];
        if (said->ending != ANSWERED)
            continue;
        right += fault_of(&found->mazes->queries.items[i], said) == NO_FAULT;
        varies |= last && last->claim.answer.cost != said->claim.answer.cost;
        last = said;
    }
    return 3 * right >= count ? OFTEN_RIGHT : varies ? MOSTLY_WRONG : NEVER_CHANGES_ANSWER;
}

void hint_at_other_file(size_t part)
{
    note("Its answer to part %zu never changes. If it reads that part from another file, give "
         "--input-file.%zu.",
         part, part);
}

static bool open_program(const options *given, checker *check, mb_error *error)
{
    outside_options asked = outside_for_part(given->arena, &given->outside, given->how.rules);
    asked.jobs = asked.form == COMMAND ? jobs_for(given) : 1;
    tally score = {0};
    const bool ok = try_input_files(given->arena, asked, try_outside, &(opening){given, check},
                                    &score.tested, &score.trials, error);
    const runner *tested = score.tested;
    if (!tested)
        return false;
    PUSH(given->arena, check->tallies, score);
    if (!ok || !score.trials.summary)
        return ok;
    if (asked.form == COMMAND && puzzle_of(tested->rules)->part_count > 1 &&
        sighting_in(&score.trials) == NEVER_CHANGES_ANSWER)
        hint_at_other_file(part_of(tested->rules));
    note("Learnt from %s's output, under the %s rules: %s.", tested->name,
         check->how.rules->core.name, score.trials.summary);
    const double seconds = (tested->quickest_seconds + tested->slowest_seconds) / 2;
    const double total = seconds * (double)check->random_count / (double)asked.jobs;
    if (total > worth_telling_seconds)
        note("A run takes about %s, so %s will take %.0f s or more.",
             as_duration(1e9 * seconds).text, counted(check->random_count, "maze").text, total);
    return true;
}

part_sighting look_for_part(const options *given, checker check, const mb_ruleset *part)
{
    options own = *given;
    own.how.rules = part;
    own.has_other_parts = true;
    check.how = own.how;
    mute_notes(true);
    const bool is_open = open_program(&own, &check, &(mb_error){0});
    mute_notes(false);
    const part_sighting seen = is_open ? sighting_in(&check.tallies.items->trials) : NOT_PRINTED;
    close_runners(&check);
    return seen;
}

bool choose_one_solver(options *given, const char *command_name, mb_error *error)
{
    const roster *known = &given->known;
    if (given->solvers.count == 0 && !given->outside.line &&
        known->all.count == known->built_in_count + 1)
        PUSH(given->arena, given->solvers, known->all.items[known->built_in_count]->name);
    return given->solvers.count + (given->outside.line != NULL) == 1 ||
           mb_fail(
               error, MB_BAD_INPUT,
               "%s takes one solver, as --solvers NAME, or one --cmd, --call, --serve or --gppc",
               command_name);
}

bool open_runners(const options *given, checker *check, mb_error *error)
{
    return check_single_outside(given, error) &&
           check_outside_options(&given->outside, "--", error) &&
           open_solvers(given, check, error) &&
           (!given->outside.line || open_program(given, check, error));
}

void close_runners(checker *check)
{
    EACH (score, check->tallies)
        close_runner(score->tested);
}
