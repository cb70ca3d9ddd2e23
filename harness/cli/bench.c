#include "harness/cli/class/screening.h"
#include "harness/cli/command.h"
#include "harness/cli/race.h"
#include "harness/cli/timings.h"
#include "harness/input/plugin.h"
#include "harness/results/agreement.h"
#include "harness/results/store.h"
#include "harness/runner/command/hyperfine.h"
#include "harness/support/build.h"
#include "harness/support/clock.h"
#include "harness/support/console.h"
#include "harness/support/escape.h"
#include "harness/support/files.h"
#include "harness/support/signals.h"
#include "harness/support/system.h"
#include "harness/timing/machine.h"
#include "harness/timing/measure.h"
#include "maze/base/limits.h"

static const double seconds_for_files = 1;

/* NULL if the arguments are mazes. */
static const char *find_suite(const options *given)
{
    const char *name = given->arguments.items[0];
    const bool is_bare_word = !strpbrk(name, "/.") && !equal(name, "-");
    const char *folder = is_bare_word || (!strchr(name, '/') && !exists(name))
                             ? shipped_folder(given->arena, "suites")
                             : NULL;
    const char *shipped = folder ? format(given->arena, "%s/%s%s", folder, name,
                                          ends_with(name, ".ini") ? "" : ".ini")
                                 : NULL;
    return shipped && exists(shipped) ? shipped : ends_with(name, ".ini") ? name : NULL;
}

static bool names_suite(const options *given)
{
    return given->arguments.count > 0 && find_suite(given);
}

/* Flags win over what a suite says; but --tiles is only for the studies that have tiles. */
static bool override_study(const options *given, options *study, mb_error *error)
{
    const bool has_own_tiles = study->tiles;
    if (!apply_flags(given, study, error))
        return false;
    study->tiles &= has_own_tiles || !study->family || rules_of_family(study)->core.has_tiles;
    return true;
}

/* Standard input can be read only once, and a case is read when it is planned and when it is run.
 * All waiting for input is over before there is a scratch folder for Ctrl-C to leave behind. */
static bool keep_standard_input(const options *given, strings *files, const char **scratch,
                                mb_error *error)
{
    mb_span *contents = NEW(given->arena, mb_span, given->arguments.count);
    APPEND(given->arena, *files, given->arguments);
    for (size_t i = 0; i < files->count; i++)
        if (is_read_once(files->items[i]) &&
            !read_file(given->arena, files->items[i], MB_MAX_FILE_BYTES, &contents[i], error))
            return false;
    catch_signals();
    for (size_t i = 0; i < files->count; i++) {
        if (!is_read_once(files->items[i]))
            continue;
        *scratch = *scratch ? *scratch : make_scratch_folder(given->arena, error);
        if (!*scratch)
            return false;
        files->items[i] = format(given->arena, "%s/input-%zu", *scratch, i + 1);
        if (!write_file(files->items[i], contents[i], error))
            return false;
    }
    return true;
}

static bool read_wishes(const options *given, suite *wishes, const char **scratch, mb_error *error)
{
    const char *path = find_suite(given);
    if (path && given->arguments.count > 1)
        return mb_fail(error, MB_BAD_INPUT, "bench takes one suite, or else mazes, and not both");
    mb_span content;
    if (path && !(read_file(given->arena, path, LARGEST_SUITE, &content, error) &&
                  parse_suite(given->arena, content, path, wishes, error)))
        return false;
    if (path && wishes->studies.count == 0)
        return mb_fail(error, MB_BAD_INPUT,
                       "%s:1: there is nothing to time: a study needs a family with sizes, or else "
                       "files",
                       path);
    if (!path) {
        section only = {"files", .values = default_options(given->arena)};
        only.values.seconds = given->baseline ? 0 : seconds_for_files;
        if (!keep_standard_input(given, &only.values.files, scratch, error))
            return false;
        *wishes = (suite){.name = "files", .title = "plain files"};
        PUSH(given->arena, wishes->studies, only);
    }
    EACH (flag, given->flags)
        note_key(given->arena, &wishes->flags, flag->option->name, flag->text);
    EACH (study, wishes->studies)
        if (!override_study(given, &study->values, error))
            return false;
    add_outside_flags(given, wishes);
    return check_companions(&given->outside, forms_among(wishes, false), "--", error);
}

static header begin_header(const options *given, const suite *wishes, const plan *planned,
                           const char *program_path)
{
    header head = describe_machine(given->arena, program_path, given->plugins);
    head.suite = wishes->name;
    head.title = wishes->title;
    head.command = command_line(given, "out resume shard json");
    head.plan = hash_text(given->arena, planned->hash);
    head.shard = given->shard.index;
    head.shards = given->shard.count;
    EACH (one, planned->cases)
        PUSH(given->arena, head.cases, one->id);
    EACH (warning, head.warnings)
        note("warning: %s", *warning);
    APPEND(given->arena, head.warnings, planned->warnings);
    return head;
}

/* A suite's results are always kept; those of plain files only if --out is given. */
static const char *folder_for(const options *given, const suite *wishes, const header *head)
{
    if (given->out || !wishes->path)
        return given->out;
    const char *stem = format(given->arena, "results/%s-%.10s-%.2s%.2s%.2s",
                              for_file_name(given->arena, wishes->name), head->started,
                              head->started + 11, head->started + 14, head->started + 17);
    const char *folder = stem;
    for (uint32_t copy = 2; exists(folder); copy++)
        folder = format(given->arena, "%s-%u", stem, copy);
    return folder;
}

/* The cases that need hyperfine come last, so without it the run still does all the others. */
static void warn_of_hyperfine(const plan *planned, shard part)
{
    bool is_needed = false;
    for (size_t i = 0; i < planned->cases.count; i++)
        is_needed |= is_in_shard(part, i) && planned->cases.items[i].kind == PROCESS_CASE;
    mb_error lack;
    if (is_needed && !require_hyperfine(&lack))
        note("warning: whole processes cannot be timed, so the run will stop before them: %s",
             lack.message);
}

static bool run_cases(measurement current, const plan *planned, shard part, const store *kept,
                      run *whole, mb_error *error)
{
    static bool (*const measures[])(measurement *, mb_error *) = {[SOLVE_CASE] = time_solvers,
                                                                  [PICTURE_CASE] = record_picture,
                                                                  [PROCESS_CASE] = time_processes};
    const size_t total = whole->records.count + missing_cases(current.arena, whole).count;
    bool ok = true;
    for (size_t i = 0; ok && i < planned->cases.count; i++) {
        current.planned = &planned->cases.items[i];
        if (!is_in_shard(part, i) || find_record(whole, current.planned->id))
            continue;
        show_progress(printable(current.arena, current.planned->id), whole->records.count, total);
        SCRATCH_BATCH(work);
        record result;
        current.work = &work;
        current.result = &result;
        current.samples = current.descheduled_samples = 0;
        ok = load_case(current.arena, current.planned, &work, &result, error) &&
             measures[current.planned->kind](&current, error) &&
             count_instructions(&current, error) && (!kept || append_record(kept, &result, error));
        if (ok)
            add_record(current.arena, whole, result);
    }
    return ok;
}

static conclusion conclude(const options *given, const race *contest, const run *whole,
                           mb_error *error)
{
    const conclusion of_race =
        contest->baseline ? conclude_race(given, contest, whole, error) : ALL_WELL;
    const conclusion of_answers = conclude_run(whole, error);
    if (of_race == FOUND_FAULT || of_answers != ALL_WELL)
        return of_race == FOUND_FAULT ? of_race : of_answers;
    if (given->strict && agreement_of(whole).give_ups > 0)
        return well_if(
            mb_fail(error, MB_CANNOT_FINISH, "a solver gave up, and --strict was given"));
    return of_race;
}

static conclusion measure(const options *given, const suite *wishes, plan *planned, mb_error *error)
{
    measurement current = {given->arena, .random = {now_ns()},
                           .own_path = own_path(given->arena, given->words.items[0]),
                           .plugins = given->plugins,
                           .has_several_programs = wishes->commands.count > 1};
    if (!set_up_race(given, planned, &current.contest, error) ||
        !build_entrants(given, planned, error))
        return FAILED;
    run whole = {begin_header(given, wishes, planned, current.own_path)};
    current.clock_ns = whole.head.clock_ns;
    const char *folder = folder_for(given, wishes, &whole.head);
    store kept;
    if (folder && !open_store(given->arena, folder, given->resume, &whole, &kept, error))
        return FAILED;
    warn_of_hyperfine(planned, given->shard);
    const bool ok = check_entrants(given, &whole, planned, error) &&
                    run_cases(current, planned, given->shard, folder ? &kept : NULL, &whole, error);
    if (folder)
        close_store(&kept);
    if (given->json)
        say_timings_as_json(given->arena, &whole, !wishes->path);
    else
        say_timings(given->arena, &whole, given->baseline);
    const char *crowding = crowding_text(given->arena, &whole);
    if (crowding)
        note("warning: %s", printable(given->arena, crowding));
    if (folder && ok)
        note("The results are in %s; 'mazebench report %s' draws them.",
             path_in(given->arena, folder, RESULTS_FILE), for_shell(given->arena, folder));
    else if (folder)
        note("%s kept in %s; the same command with --out %s --resume goes on from there.",
             counted(whole.records.count, "finished case").text, folder,
             for_shell(given->arena, folder));
    return ok ? conclude(given, &current.contest, &whole, error) : FAILED;
}

static conclusion execute(const options *given, mb_error *error)
{
    if (given->resume && !given->out)
        return well_if(mb_fail(error, MB_BAD_INPUT, "--resume needs --out, the folder of the run"));
    suite wishes = {0};
    plan planned;
    const char *scratch = NULL;
    conclusion end = FAILED;
    if (read_wishes(given, &wishes, &scratch, error)) {
        catch_signals();
        if (given->plugins.count > 0)
            vouch_for_plugins();
        if (make_plan(given->arena, &wishes, &given->known, given->solvers, &planned, error) &&
            plan_counting(&planned, error))
            end = measure(given, &wishes, &planned, error);
    }
    remove_scratch_folder(scratch);
    return end;
}

const command bench_command = {
    .name = "bench",
    .arguments = "SUITE|FILE...",
    .summary = "time solvers against each other, with every answer verified",
    .description =
        "Runs a suite, by its path or by the name of a shipped one, or times the mazes and\n"
        "scenarios given. Mazes take turns, solvers are interleaved, and a wrong answer\n"
        "gets no time. A suite's results go to results/NAME-DATE unless --out is given.\n"
        "A program must first pass a check; --random 0 leaves that out.\n"
        "With --queries, each FILE is a grid in any format, and needs no start or goal.",
    .flags = "What to time: solvers plugin cmd call serve gppc queries\n"
             "How to run a program: dir input-file like args pattern bound random\n"
             "How to time it: paths seconds timeout memory seed instructions\n" RULES_FLAGS
             "tiles\n" FILE_FLAGS "map\n"
             "The result: out resume shard baseline threshold strict json",
    .examples = "mazebench bench quick --out run\n"
                "mazebench bench mazes/*.txt --solvers dijkstra,fast --json\n"
                "mazebench bench input.txt --cmd 'python3 one.py' --cmd ./other --solvers fast\n"
                "mazebench bench level.csv --queries 500\n"
                "mazebench bench mazes --plugin old=a.so --plugin new=b.so --solvers old,new "
                "--baseline old\n"
                "mazebench bench arena.map.scen --solvers jps --gppc one/run --gppc other/run\n"
                "mazebench bench mine.ini --shard 2/8 --out shards/2 --resume",
    .least_arguments = 1,
    .most_arguments = SIZE_MAX,
    .defers_settings = names_suite,
    .run = execute,
};
