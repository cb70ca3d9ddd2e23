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
    const bool may_be_shipped = is_bare_word || (!strchr(name, '/') && !exists(name));
    const char *folder = may_be_shipped ? shipped_folder(given->arena, "suites") : NULL;
    const bool has_ending = ends_with(name, ".ini");
    const char *shipped =
        folder ? format(given->arena, "%s/%s%s", folder, name, has_ending ? "" : ".ini") : NULL;
    return shipped && exists(shipped) ? shipped : has_ending ? name : NULL;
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

/* A case is read when it is planned and when it is run, and a child has its own /dev/fd. */
static bool needs_copy(const char *path)
{
    return is_read_once(path) || equal(path, "/dev/stdin") || has_prefix(path, "/dev/fd/");
}

/* All waiting for input is over before there is a scratch folder for Ctrl-C to leave behind. */
static bool copy_streams(const options *given, strings *files, const char **scratch,
                         mb_error *error)
{
    mb_span *contents = NEW(given->arena, mb_span, given->arguments.count);
    APPEND(given->arena, *files, given->arguments);
    for (size_t i = 0; i < files->count; i++)
        if (needs_copy(files->items[i]) &&
            !read_file(given->arena, files->items[i], MB_MAX_FILE_BYTES, &contents[i], error))
            return false;
    catch_signals();
    for (size_t i = 0; i < files->count; i++) {
        if (!needs_copy(files->items[i]))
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

static bool read_suite(const options *given, suite *requested, const char **scratch,
                       mb_error *error)
{
    const char *path = find_suite(given);
    if (path && given->arguments.count > 1)
        return mb_fail(error, MB_BAD_INPUT, "bench takes one suite, or else mazes, and not both");
    mb_span content;
    if (path && !(read_file(given->arena, path, LARGEST_SUITE, &content, error) &&
                  parse_suite(given->arena, content, path, requested, error)))
        return false;
    if (path && requested->studies.count == 0)
        return mb_fail(error, MB_BAD_INPUT,
                       "%s:1: there is nothing to time: a study needs a family with sizes, or else "
                       "files",
                       path);
    if (!path) {
        section only = {"files", .values = default_options(given->arena)};
        only.values.seconds = given->baseline ? 0 : seconds_for_files;
        if (!copy_streams(given, &only.values.files, scratch, error))
            return false;
        *requested = (suite){.name = "files", .title = "plain files"};
        PUSH(given->arena, requested->studies, only);
    }
    EACH (flag, given->flags)
        note_key(given->arena, &requested->flags, flag->option->name, flag->text);
    EACH (study, requested->studies)
        if (!override_study(given, &study->values, error))
            return false;
    add_outside_flags(given, requested);
    return check_companions(&given->outside, forms_among(requested, false), "--", error);
}

static header begin_header(const options *given, const suite *requested, const plan *planned,
                           const char *program_path)
{
    header head = describe_machine(given->arena, program_path, given->plugins);
    head.suite = requested->name;
    head.title = requested->title;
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
static const char *folder_for(const options *given, const suite *requested, const header *head)
{
    if (given->out || !requested->path)
        return given->out;
    const char *stem = format(given->arena, "results/%s-%.10s-%.2s%.2s%.2s",
                              for_file_name(given->arena, requested->name), head->started,
                              head->started + 11, head->started + 14, head->started + 17);
    const char *folder = stem;
    for (uint32_t copy = 2; exists(folder); copy++)
        folder = format(given->arena, "%s-%u", stem, copy);
    return folder;
}

/* The cases that need hyperfine come last, so without it the run still does all the others. */
static void warn_of_hyperfine(const plan *planned, shard own)
{
    bool is_needed = false;
    for (size_t i = 0; i < planned->cases.count; i++)
        is_needed |= is_in_shard(own, i) && planned->cases.items[i].kind == PROCESS_CASE;
    mb_error lack;
    if (is_needed && !require_hyperfine(&lack))
        note("warning: whole processes cannot be timed, so the run will stop before them: %s",
             lack.message);
}

static bool run_cases(measurement current, const plan *planned, shard own, const store *kept,
                      run *whole, mb_error *error)
{
    static bool (*const measures[])(measurement *, mb_error *) = {[SOLVE_CASE] = time_solvers,
                                                                  [PICTURE_CASE] = record_picture,
                                                                  [PROCESS_CASE] = time_processes};
    const size_t total = whole->records.count + missing_cases(current.arena, whole).count;
    bool ok = true;
    for (size_t i = 0; ok && i < planned->cases.count; i++) {
        current.planned = &planned->cases.items[i];
        if (!is_in_shard(own, i) || find_record(whole, current.planned->id))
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
    if (of_race == FOUND_FAULT)
        return of_race;
    if (of_answers != ALL_WELL)
        return of_answers;
    const char *lack = agreement_of(whole).give_ups > 0 ? "a solver gave up" : NULL;
    return well_unless_strict(given, lack, error) == FAILED ? FAILED : of_race;
}

static conclusion measure(const options *given, const suite *requested, plan *planned,
                          mb_error *error)
{
    measurement current = {given->arena, .random = {now_ns()}, .own_path = own_path(given->arena),
                           .plugins = given->plugins,
                           .has_several_programs = requested->commands.count > 1};
    if (!set_up_race(given, planned, &current.contest, error) ||
        !build_entrants(given, planned, error))
        return FAILED;
    run whole = {begin_header(given, requested, planned, current.own_path)};
    current.clock_ns = whole.head.clock_ns;
    const char *folder = folder_for(given, requested, &whole.head);
    store kept;
    if (folder && !open_store(given->arena, folder, given->resume, &whole, &kept, error))
        return FAILED;
    warn_of_hyperfine(planned, given->shard);
    const bool ok = check_entrants(given, &whole, planned, error) &&
                    run_cases(current, planned, given->shard, folder ? &kept : NULL, &whole, error);
    if (folder)
        close_store(&kept);
    if (given->json)
        say_timings_as_json(given->arena, &whole, !requested->path);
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
    suite requested = {0};
    plan planned;
    const char *scratch = NULL;
    conclusion end = FAILED;
    if (read_suite(given, &requested, &scratch, error)) {
        catch_signals();
        if (given->plugins.count > 0)
            vouch_for_plugins();
        if (make_plan(given->arena, &requested, &given->known, given->solvers, &planned, error) &&
            plan_counting(&planned, error))
            end = measure(given, &requested, &planned, error);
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
