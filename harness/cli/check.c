#include "harness/cli/checking.h"
#include "harness/cli/class/class.h"
#include "harness/cli/class/submissions.h"
#include "harness/input/load.h"

conclusion check_supply(const options *given, grade *result, mb_error *error)
{
    checker check = {given->arena, .part = given->shard, .random_count = given->random};
    const bool has_other_supply =
        (given->arguments.count > 0 && !given->adds_random_mazes) || given->exhaustive.width > 0;
    if (!has_flag(given, "random") && (!has_other_supply || given->family || given->size.width > 0))
        check.random_count = DEFAULT_MAZES;
    if (expand_folders(given->arena, given->arguments, &check.files, error))
        return check_each_part(given, check, plan_supply, result, error);
    say_nothing_checked(given, error);
    return FAILED;
}

static conclusion execute(const options *given, mb_error *error)
{
    if (names_several(given))
        return check_several(given, error);
    if (given->against)
        return compare_programs(given, has_flag(given, "random") ? given->random : DEFAULT_MAZES,
                                error);
    return check_supply(given, NULL, error);
}

const command check_command = {
    .name = "check",
    .arguments = "[SUITE.ini] [FILE|DIR]...",
    .summary = "prove solvers or any program right, or find a small maze that they get wrong",
    .description =
        "Proves or refutes every answer to the mazes given, or to 300 random ones\n"
        "and a few large ones. Each kind of failure is diagnosed, shrunk, drawn, and\n"
        "written to the --out folder (default mazebench-out). Ctrl-C moves on to that.\n"
        "With no solver named, it checks the built-in ones.\n"
        "Several --cmd or --call, or the commands of a suite, all get the same mazes. The\n"
        "result is then a table, grades.csv, and a folder of feedback for each.",
    .flags = TESTED_FLAGS
    "Which mazes: random seed family size anywhere real exhaustive shard\n" FILE_FLAGS "map\n"
    "The result: out no-shrink patience strict json",
    .examples = "mazebench check --cmd 'python3 day16.py {}'\n"
                "mazebench check --cmd 'node index.js' --dir day16 --input-file input.txt\n"
                "mazebench check --rules keys --cmd.1 'python3 a.py' --cmd.2 'python3 b.py'\n"
                "mazebench check --call solution.py:Solution.shortestPath --rules breach\n"
                "mazebench check --cmd 'python3 one.py' --cmd ./other --call third.js:solve\n"
                "mazebench check class.ini --out marked\n"
                "mazebench check maps/arena.map.scen --gppc entry/run\n"
                "mazebench check --random 2000 --solvers fast,flawed-no-heading\n"
                "mazebench check --exhaustive 4x3 --rules ice",
    .most_arguments = SIZE_MAX,
    .defers_settings = has_suite_argument,
    .run = execute,
};
