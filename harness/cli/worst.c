#include <inttypes.h>

#include "harness/cli/answers.h"
#include "harness/cli/checking.h"
#include "harness/input/defaults.h"
#include "harness/support/console.h"
#include "harness/support/signals.h"

/* A solver that is timed gains little from edits, since each takes several runs to confirm. */
static const double usual_patience[] = {[EXPANDED] = 30, [CPU_NS] = 5};

/* A built-in solver works under the usual rules if it knows them. */
static const mb_ruleset *rules_for(const options *given, const checker *check)
{
    const runner *tested = check->tallies.items->tested;
    const bool knows_usual = !tested->solver || runner_knows(tested, default_rules());
    return rules_or(&check->how, knows_usual
                                     ? default_rules()
                                     : rules_of_solver(given->arena, tested->solver).items[0]);
}

static bool choose_size(const options *given, const meter *with, extent *size, mb_error *error)
{
    const runner *tested = with->test.tested;
    const extent only = tested->promised.only_size, real = real_size(with->test.rules);
    *size = given->size.width > 0 ? given->size : only.width > 0 ? only : real;
    if (size->width == 0)
        return mb_fail(error, MB_BAD_INPUT, "the script states no real size, so give --size");
    return only.width == 0 || same_size(only, *size) ||
           mb_fail(error, MB_BAD_INPUT, "%s works only at %dx%d, so leave out --size", tested->name,
                   only.width, only.height);
}

/* Such as day 16's odd sides, for an even size. */
static void drop_promises_that_size_breaks(meter *with, extent size)
{
    mb_arena *arena = with->test.arena;
    if (take_maze(with, fill_with_design(&random_mazes, with, arena, size)) ||
        !has_maze_in_hand(with))
        return;
    note("warning: a maze of %dx%d is unlike the real puzzle's: it %s.", size.width, size.height,
         breaches_text(arena, maze_in_hand(with)));
    with->test.promises = promises_kept(arena, maze_in_hand(with));
}

static void say_extent_of_search(const options *given, const explanation *found, double seconds)
{
    const worst_found *search = &found->search;
    say("Tried %s and %s, under the %s rules (seed %" PRIu64 ").\n",
        counted(search->random_count, "random maze").text, counted(search->edit_count, "edit").text,
        found->with.test.rules->core.name, given->seed);
    if (search->is_out_of_time)
        say("The search was cut short, so a harder maze may exist; --patience is %g s.\n", seconds);
}

static bool tell_worst(const options *given, const checker *check, explanation *found,
                       double seconds, json_t *summary, mb_error *error)
{
    if (!write_explanation(found, out_folder(given), "worst", error))
        return false;
    set_flag(summary, "out_of_time", found->search.is_out_of_time);
    set_explanation(summary, found);
    if (given->json)
        return true;
    say_extent_of_search(given, found, seconds);
    if (check->wrong == 0)
        say("Each of %s %s.\n", counted(check->checked, "answer").text,
            how_it_is_right(given->arena, check));
    say_explanation(found);
    return true;
}

/* A crash leaves the explanation standing, and a wrong answer does not. */
static conclusion search_and_tell(const options *given, checker *check, explanation *found,
                                  json_t **summary, mb_error *error)
{
    meter *with = &found->with;
    extent size;
    if (!choose_size(given, with, &size, error))
        return FAILED;
    const double seconds = given->patience > 0 ? given->patience : usual_patience[with->unit];
    with->judged_side = MB_MAX(with->judged_side, MB_MIN(size.width, size.height));
    drop_promises_that_size_breaks(with, size);
    explain_worst(found, size, seconds);
    if (with->has_failed)
        return FAILED;
    check->offered += with->right;
    check->checked += with->right;
    if (is_halted(with) || (check->wrong > 0 && !found->shown.maze.tiles))
        return FOUND_FAULT;
    if (!found->shown.maze.tiles)
        return well_if(mb_fail(error, MB_CANNOT_FINISH, "no legal maze of %dx%d was found",
                               size.width, size.height));
    *summary = json_object();
    set_part(*summary, given->how.rules);
    set_whole(*summary, "seed", given->seed);
    set_whole(*summary, "checked", check->checked);
    set_whole(*summary, "wrong", check->wrong);
    if (!tell_worst(given, check, found, seconds, *summary, error))
        return FAILED;
    return check->wrong > 0 ? FOUND_FAULT : ALL_WELL;
}

static conclusion report_fault(const options *given, const checker *check, json_t *slowness,
                               mb_error *error)
{
    const account unchecked = account_of_check(check);
    options own = *given;
    if (slowness && own.patience == 0) /* most of a slow solver's runs would be in vain */
        own.patience = usual_patience[CPU_NS];
    json_t *summary = NULL;
    const conclusion end = conclude_check(&own, check, unchecked, false, NULL, &summary, error);
    if (slowness)
        json_object_update(summary, slowness);
    say_summary(given, summary, unchecked);
    return end;
}

static conclusion judge_and_search(const options *given, checker *check, mb_error *error)
{
    tally *score = check->tallies.items;
    json_auto_t *summary = NULL;
    check->begins_with_trials = score->trials.mazes != NULL;
    if (!run_check(check, error))
        return FAILED;
    if (count_wrong(score) > score->faults[CRASH] || score->trials.why_only_trials)
        return report_fault(given, check, NULL, error);

    explanation found = {0};
    score->tested->options.request.want_tiles = given->tiles;
    open_meter(&found.with, check, score, rules_for(given, check), given->seed, error);
    const conclusion end = search_and_tell(given, check, &found, &summary, error);
    release_solver(&found.with);
    free_meter(&found.with);
    if (end == ALL_WELL && given->json)
        say_json(json_incref(summary));
    return end == FOUND_FAULT ? report_fault(given, check, summary, error) : end;
}

/* One small input shows whether a text holds a grid. If none can be drawn, that is told later. */
static bool check_puzzle(const mb_ruleset *rules, mb_error *error)
{
    enum { SIDE = 9 };
    SCRATCH_ARENA(arena);
    const puzzle *own = puzzle_of(rules);
    mb_board sample = {0};
    if (own->retext && !own->draw(&(mb_recipe){own->family, SIDE, SIDE}, rules, NULL, &arena,
                                  &sample, &(mb_error){0}))
        return true;
    const char *why = rules ? why_work_is_unknown(rules, &sample) : NULL;
    return !why || mb_fail(error, MB_BAD_INPUT,
                           "worst does not work under these rules: %s. bench times a program", why);
}

static conclusion execute(const options *given, mb_error *error)
{
    options own = *given;
    if (!choose_one_solver(&own, "worst", error))
        return FAILED;
    catch_signals();
    const ruleset_list parts =
        parts_of(given->arena, given->how.rules ? rules_or(&given->how, NULL) : NULL);
    own.how.rules = parts.items[0];
    own.has_other_parts = parts.count > 1;
    own.seeks_worst = true;
    if (!check_puzzle(own.how.rules, error))
        return FAILED;
    if (own.has_other_parts)
        note("This is about part 1; --part chooses another.");
    checker check = {given->arena, .how = own.how, .progress = show_progress};
    const conclusion end =
        open_runners(&own, &check, error) ? judge_and_search(&own, &check, error) : FAILED;
    close_runners(&check);
    return end;
}

const command worst_command = {
    .name = "worst",
    .arguments = "",
    .summary = "find the maze on which a solver works longest, and say why it is slow",
    .description = "Searches for the legal maze of one size (default: the puzzle's real one) that\n"
                   "takes the solver the most work. It tells how the work grows, and the likely\n"
                   "cause, and writes the maze, its picture and a chart to the --out folder\n"
                   "(default mazebench-out). A wrong answer is reported as check would.",
    .flags =
        "What to test: cmd call serve gppc plugin solvers solver\n"
        "How to run it: dir input-file like args pattern bound timeout memory\n" RULES_FLAGS
        "tiles\nThe search: size seed patience\nReading the example: wall floor start goal tile\n"
        "The result: out no-shrink json",
    .examples = "mazebench worst --cmd 'python3 day16.py' --input-file input.txt\n"
                "mazebench worst --call ice.js:solve --rules ice --size 12\n"
                "mazebench worst --solver bfs --size 21",
    .run = execute,
};
