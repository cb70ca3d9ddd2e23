#include "harness/cli/trial.h"
#include "harness/input/load.h"
#include "harness/support/console.h"
#include "harness/support/signals.h"

enum { DEFAULT_MAZES = 300 };

static uint32_t rules_in_play(const options *given, const survey *plan)
{
    if (plan->how.rules || given->tiles)
        return MB_UNDER(plan->how.rules ? plan->how.rules->id : MB_REINDEER);
    uint32_t rules = 0;
    EACH (score, plan->tallies)
        rules |= score->tested.rules;
    return rules & MB_UNDER_ALL_RULES;
}

static bool plan_exhaustion(const options *given, survey *plan, mb_error *error)
{
    const double most = given->cmd ? 1e5 : 2e8;
    plan->exhaustive = given->exhaustive;
    plan->exhaustive_rules = mb_rules_at(mb_lowest_bit(rules_in_play(given, plan)));
    const double count = count_every_maze(plan->exhaustive, plan->exhaustive_rules);
    const char *amount =
        format(given->arena, "there are %s mazes of %dx%d under the %s rules",
               count < 1e300 ? as_count(count).text : "countless", plan->exhaustive.width,
               plan->exhaustive.height, plan->exhaustive_rules->name);
    if (count > most * MB_MAX(given->shard.count, 1))
        return mb_fail(
            error, MB_BAD_INPUT,
            "%s, which is hopeless: the limit is %s for each shard; try --random with --size",
            amount, as_count(most).text);
    note("Checking them all: %s.", amount);
    plan->exhaustive_count = (uint64_t)count;
    return true;
}

static bool plan_supply(const options *given, survey *plan, mb_error *error)
{
    plan->random = (mix){given->cmd && !given->anywhere ? FAIR : ANYWHERE, given->seed.value,
                         rules_in_play(given, plan), given->family, given->size};
    return (plan->random_count == 0 || narrow_mix(&plan->random, error)) &&
           (given->exhaustive.width == 0 || plan_exhaustion(given, plan, error));
}

static conclusion execute(const options *given, mb_error *error)
{
    catch_signals();
    survey plan = {given->arena, .how = given->how, .part = given->shard,
                   .random_count = given->random.value};
    const bool has_other_supply = given->arguments.count > 0 || given->exhaustive.width > 0;
    if (!given->random.is_given && (!has_other_supply || given->family || given->size.width > 0))
        plan.random_count = DEFAULT_MAZES;
    conclusion end = FAILED;
    if (expand_folders(given->arena, given->arguments, &plan.files, error) &&
        enlist_subjects(given, &plan, error) && plan_supply(given, &plan, error) &&
        run_survey(&plan, error) &&
        (!given->out || given->shard.count == 0 || stop_signal() ||
         keep_shard(given, &plan, error)))
        end = conclude_trial(given, &plan, error);
    else
        say_nothing_checked(given, error);
    dismiss_subjects(&plan);
    return end;
}

const command check_command = {
    .name = "check",
    .arguments = "[FILE|DIR]...",
    .summary = "prove solvers or any program right, or find a small maze that they get wrong",
    .description =
        "Has the referee judge every answer to the mazes given, or to 300 random ones.\n"
        "The first failure is shrunk, diagnosed, drawn, and written to the --out folder\n"
        "(default mazebench-out). Without --solvers or --cmd it checks all sound solvers.",
    .flags = SUBJECT_FLAGS
    "random exhaustive seed family size anywhere from to map shard out no-shrink patience json",
    .examples = "mazebench check --cmd 'python3 day16.py {}'\n"
                "mazebench check --cmd 'node index.js' --dir day16 --input-file input.txt\n"
                "mazebench check --random 2000 --solvers fast,flawed-no-heading\n"
                "mazebench check --exhaustive 4x3 --rules ice",
    .most_arguments = SIZE_MAX,
    .run = execute,
};
