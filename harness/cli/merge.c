#include "harness/cli/timings.h"
#include "harness/results/store.h"

static conclusion execute(const options *given, mb_error *error)
{
    if (!given->out)
        return well_if(
            mb_fail(error, MB_BAD_INPUT, "merge needs --out, the folder for the whole run"));
    run whole;
    if (!merge_shards(given->arena, given->arguments, &whole, error) ||
        !write_run(given->arena, given->out, &whole, error))
        return FAILED;
    say_timings(given->arena, &whole, NULL);
    return conclude_run(&whole, error);
}

const command merge_command = {
    .name = "merge",
    .arguments = "DIR...",
    .summary = "join the shards of a run",
    .description =
        "Joins the shards that 'bench' or 'check' wrote with --shard and --out. If any is\n"
        "missing, doubled, foreign or unfinished, it is named and nothing is written.",
    .flags = "out",
    .examples = "mazebench merge shards/* --out whole",
    .least_arguments = 1,
    .most_arguments = SIZE_MAX,
    .run = execute,
};
