#include "harness/check/experiment.h"

query *add_proved(const experiment *test, batch *work, mb_board maze, mb_error *error)
{
    if (!add_board(work, &maze, test->rules, (source){0}, error))
        return NULL;
    return prove_query(last_query(work), test->proof, error) ? last_query(work) : NULL;
}

bool offer_maze(experiment *test, mb_board maze)
{
    const char *breach = NULL;
    mb_error ignored;
    if (!find_breach(test->rules, &maze, &test->work.arena, &breach, &ignored) || breach ||
        !add_board(&test->work, &maze, test->rules, (source){0}, &ignored))
        return false;
    query *asked = last_query(&test->work);
    const bool is_added =
        prove_query(asked, test->proof, &ignored) && keeps_promises(asked, test->promises);
    if (!is_added)
        withdraw_maze(test);
    return is_added;
}

void withdraw_maze(experiment *test)
{
    test->work.queries.count--;
    test->work.sources.count--;
}

outcome *run_experiment(experiment *test, mb_error *error)
{
    test->runs += test->work.queries.count;
    return ask_judge(&test->work, error) && load_batch(test->tested, &test->work, 0, error)
               ? get_answers(test->tested, &test->work.arena, error)
               : NULL;
}

outcome *run_on(experiment *test, mb_board maze, mb_error *error)
{
    clear_batch(&test->work);
    return add_proved(test, &test->work, maze, error) ? run_experiment(test, error) : NULL;
}

static size_t count_rare(const mb_promise *const *promises, size_t most)
{
    size_t count = 0;
    for (size_t i = 0; i < most && promises[i]; i++)
        count += promises[i]->is_rare;
    return count;
}

mix mix_for(const experiment *test, extent size, uint64_t salt)
{
    const size_t rare = count_rare(test->rules->testing->promises, SIZE_MAX);
    const bool needs_fair = test->tested->kind->relies_on_promises &&
                            count_rare(test->promises.items, test->promises.count) == rare;
    return (mix){needs_fair ? FAIR : ANYWHERE,
                 test->seed + (salt << 32),
                 {(const mb_ruleset **)&test->rules, 1},
                 .size = size,
                 .promised = promised_to(test->tested)};
}
