/* Only mazes whose answers differ can show where a program prints them. */
#include "harness/runner/trial_mazes.h"

#include <math.h>

#include "harness/puzzle/catalogue.h"
#include "harness/support/files.h"
#include "harness/support/system.h"
#include "tests/support/support.h"

static size_t count_values(const trial_set *set, size_t which)
{
    size_t values = 0;
    for (size_t i = 0; i < TRIALS; i++) {
        size_t first = 0;
        while (set->each[first].truths.items[which] != set->each[i].truths.items[which])
            first++;
        values += first == i && isfinite(set->each[i].truths.items[which]);
    }
    return values;
}

static size_t count_differences(const trial_set *set, size_t part, size_t other)
{
    size_t differences = 0;
    for (size_t i = 0; i < TRIALS; i++)
        differences += set->each[i].parts.items[part] != set->each[i].parts.items[other];
    return differences;
}

static void assert_answers_differ(const mb_ruleset *rules, ends_shown ends, extent size,
                                  size_t least)
{
    const runner tested = {&(runner_kind){.follows_style = true}, .rules = rules,
                           .promised.style.ends = ends};
    trial_set set = {0};
    mb_error error;
    for (int32_t place = 0; place < TRIALS; place++)
        assert_true(add_trial(&set, &tested, place, size, &error));
    for (size_t i = 0; i < set.each->truths.count; i++) {
        if (count_values(&set, i) < least)
            fail_msg("%s has %zu answers at width %d", rules->core.name, count_values(&set, i),
                     size.width);
        for (size_t k = i + 1; k < set.each->parts.count; k++)
            assert_true(count_differences(&set, i, k) >= TRIALS / 2);
    }
    free_batch(&set.work);
}

TEST(under_built_in_rules)
{
    for (size_t i = 0; mb_ruleset_at(i); i++) {
        assert_answers_differ(mb_ruleset_at(i), BY_MARKS, (extent){0}, 10);
        assert_answers_differ(mb_ruleset_at(i), NOT_SHOWN, (extent){0}, 10);
        assert_answers_differ(mb_ruleset_at(i), BY_MARKS, (extent){11, 11}, 4);
    }
}

TEST(in_every_puzzle_of_the_catalogue)
{
    mb_arena *arena = &test_arena;
    const char *folder = path_in(arena, folder_of(arena, own_path(arena)), "../share/puzzles");
    strings names = {0};
    assert_true(list_folder(arena, folder, &names, &(mb_error){0}));
    assert_true(names.count > 0);
    EACH (name, names) {
        const puzzle *found = find_puzzle(path_in(arena, folder, *name), false, &(mb_error){0});
        assert_non_null(found);
        assert_answers_differ(*parts_of(arena, found->rules).items, BY_MARKS, (extent){0}, 10);
    }
}

RUN_TESTS(CASE(under_built_in_rules), CASE(in_every_puzzle_of_the_catalogue))
