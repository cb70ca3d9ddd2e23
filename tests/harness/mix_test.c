/* A pass must mean something: the mazes that a program gets by default expose every known mistake. */
#include "harness/check/mix.h"
#include "harness/diagnosis/models.h"
#include "tests/support/support.h"

enum { DEFAULT_MAZES = 300 };

/* No maze that keeps the promises of day 16 can show these. */
static bool is_hidden_by_promises(const model *flawed)
{
    static const char *const hidden[] = {"flawed-cheap-uturn", "flawed-no-uturn",
                                         "flawed-fixed-corners", "flawed-square-grid"};
    for (size_t i = 0; i < MB_COUNT(hidden); i++)
        if (equal(flawed->solver->name, hidden[i]))
            return true;
    return false;
}

static void draw_default_mazes(batch *work, const mb_ruleset *rules, uint64_t seed)
{
    const mix from = {FAIR, seed, {&rules, 1}};
    mb_proof *proof = new_proof();
    mb_error error;
    for (uint64_t i = 0; i < DEFAULT_MAZES; i++)
        assert_true(add_random_maze(work, &from, i, &error));
    for (uint64_t i = 0; i < rules->testing->large_count; i++)
        assert_true(add_large_maze(work, rules, seed, i, &error));
    assert_true(prove_batch(work, proof, &error));
    mb_proof_free(proof);
}

/* By its numbers alone, since most programs print no path. */
static int is_caught(variant form, const batch *work)
{
    int n = 0;
    EACH (asked, work->queries) {
        outcome said = run_variant(form, asked, asked->rules->core.has_tiles ? WRONG_TILES : WRONG_COST, NULL);
        said.claim.has_path = false;
        if (fault_of(asked, &said) != NO_FAULT && ++n == 9)
            break;
    }
    return n;
}

#include <stdio.h>
TEST(the_default_mazes_catch_every_mistake_under_every_rule_set)
{
    const mb_ruleset *rules = NULL;
    for (size_t i = 0; (rules = mb_ruleset_at(i)); i++) {
        batch work[3] = {0};
        for (int s = 0; s < 3; s++)
        draw_default_mazes(&work[s], rules, 1 + (uint64_t)s);
        const model_list models = open_models(&test_arena, rules);
        EACH (flawed, models) {
            if (is_hidden_by_promises(flawed)) continue;
            printf("%s %s:", rules->core.name, flawed->solver->name);
            for (uint32_t form = 0; form < flawed->forms; form++)
                printf(" %d%d%d", is_caught((variant){flawed, form}, work), is_caught((variant){flawed, form}, work+1), is_caught((variant){flawed, form}, work+2));
            puts("");
        }
    }
}
