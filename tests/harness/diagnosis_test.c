/* Checking, diagnosis and shrinking, with solvers that run in this process. */
#include "solvers/flawed/mistake.h"
#include "tests/support/findings.h"

static bool is(const mb_solver *solver, const char *mistake)
{
    return equal(solver->name + strlen("flawed-"), mistake);
}

/* A step costs the weight of the tile that it enters, so the first way to a tile is its best. And
 * no built-in rules have variables to forget; tests/rules has those. */
static bool is_harmless(const mb_solver *solver, const mb_ruleset *rules)
{
    return rules->has_weights && (is(solver, "mark-on-push") || is(solver, "stop-on-push") ||
                                  is(solver, "forgets-state"));
}

/* With steps that cost little, only the one huge maze of a check overflows. */
static bool fails_once(const mb_solver *solver, const mb_ruleset *rules)
{
    return is(solver, "overflow") && !rules->has_weights && !rules->core.has_tiles;
}

static bool has_twin(const mb_solver *solver, const mb_ruleset *rules)
{
    return rules->core.has_tiles && (is(solver, "no-heading") || is(solver, "mark-on-push"));
}

static void assert_diagnosed(const mb_solver *solver, const mb_ruleset *rules)
{
    print_message("%s under %s\n", solver->name, rules->core.name);
    const findings found = check_locally(solver, rules, !fails_once(solver, rules));
    assert_true(found.has_failed != is_harmless(solver, rules));
    if (!found.has_failed)
        return;
    const bool is_sure = !has_twin(solver, rules) && !fails_once(solver, rules);
    assert_string_equal(found.cause, is_sure ? solver->name : "");
    assert_true(contains(found.plausible, solver->name));
    assert_int_equal(found.plausible.count, 1 + has_twin(solver, rules));

    const bool needs_room = is(solver, "overflow") || is(solver, "fewest-turns");
    assert_true(needs_room || mb_board_area(&found.board) <= 30);
}

TEST(every_flawed_solver_is_shrunk_and_diagnosed_under_all_its_rules)
{
    assert_non_null(mb_mistake_at(30));
    for (size_t i = 0; mb_mistake_at(i); i++)
        for (size_t k = 0; mb_ruleset_at(k); k++)
            if (mb_solver_knows(&mb_mistake_at(i)->solver, &mb_ruleset_at(k)->core))
                assert_diagnosed(&mb_mistake_at(i)->solver, mb_ruleset_at(k));
}

TEST(a_sound_solver_passes)
{
    for (size_t i = 0; mb_ruleset_at(i); i++)
        assert_false(check_locally(mb_solver_find("dijkstra"), mb_ruleset_at(i), true).has_failed);
}

static void solve_without_any_path(mb_search *search)
{
    if (search->maze->grid.width < 7 || search->maze->grid.height < 3)
        mb_solver_find("dijkstra")->solve(search);
}

TEST(a_bug_that_no_model_has_is_shrunk_to_its_least_size_and_gets_no_cause)
{
    const mb_solver fussy = {MB_SOLVER_INTERFACE, "fussy", "", MB_UNDER_ANY_RULES,
                             .solve = solve_without_any_path};
    const findings found = check_locally(&fussy, mb_ruleset_find("grid4"), true);
    assert_int_equal(found.board.width, 7);
    assert_int_equal(found.board.height, 3);
    assert_string_equal(found.cause, "");
}

RUN_TESTS(CASE(every_flawed_solver_is_shrunk_and_diagnosed_under_all_its_rules),
          CASE(a_sound_solver_passes),
          CASE(a_bug_that_no_model_has_is_shrunk_to_its_least_size_and_gets_no_cause))
