#include "tests/support/findings.h"

#include "harness/check/checker.h"
#include "harness/counterexample/counterexample.h"

enum { SEED = 1, RANDOM_MAZES = 300, AMPLE_SECONDS = 600 };

static const char *name_of(const hypothesis *guess)
{
    return guess ? guess->best.flawed->solver->name : "";
}

static findings findings_of(const counterexample *found)
{
    findings result = {true, name_of(found->cause),
                       .board = copy_board(&test_arena, found->small.maze)};
    EACH (named, found->suspects)
        if (named->is_plausible)
            PUSH(&test_arena, result.plausible, name_of(&named->fit));
    return result;
}

findings check_locally(const mb_solver *solver, const mb_ruleset *rules, bool shrinks)
{
    mb_arena arena = {0};
    mb_error error;
    checker check = {&arena,
                     .how = {rules},
                     .random_count = RANDOM_MAZES,
                     .random = {ANYWHERE, SEED},
                     .may_stop_early = true,
                     .ends_with_large = true};
    runner *tested = open_local(solver, (answer_options){{.want_path = true, .want_tiles = true}});
    tested->options.request.seconds = AMPLE_SECONDS;
    PUSH(&arena, check.random.rules, rules);
    PUSH(&arena, check.tallies, (tally){tested});
    if (!narrow_mix(&check.random, &error) || !run_check(&check, &error))
        fail_msg("%s", error.message);

    findings result = {0};
    const tally *score = check.tallies.items;
    if (score->failures.count > 0) {
        counterexample found;
        begin_counterexample(&found, &arena, score, score->failures.items, SEED,
                             shrinks ? AMPLE_SECONDS : 0);
        if (!find_small_maze(&found, &error) || !examine(&found, &error))
            fail_msg("%s", error.message);
        result = findings_of(&found);
        end_counterexample(&found);
    }
    close_runner(tested);
    mb_arena_free(&arena);
    return result;
}
