#include "harness/check/experiment.h"

query *add_proved(const experiment *test, batch *work, mb_canvas maze, mb_error *error)
{
    const mb_span drawn = mb_canvas_text(&maze);
    if (!add_maze(work, (source){{copy_span(&work->arena, drawn), drawn.length}},
                  &(input_options){test->rules}, error))
        return NULL;
    query *asked = &work->queries.items[work->queries.count - 1];
    return prove_query(asked, test->proof, error) ? asked : NULL;
}

bool offer_maze(experiment *test, mb_canvas maze, bool *is_added, mb_error *error)
{
    const query *asked = add_proved(test, &test->work, maze, error);
    if (!asked)
        return false;
    *is_added = keeps_promises(asked, test->promises);
    if (!*is_added)
        withdraw_maze(test);
    return true;
}

void withdraw_maze(experiment *test)
{
    test->work.queries.count--;
    test->work.sources.count--;
}

outcome *run_experiment(experiment *test, mb_error *error)
{
    test->runs += test->work.queries.count;
    return load_batch(test->tested, &test->work, 0, error)
               ? get_answers(test->tested, &test->work.arena, error)
               : NULL;
}

outcome *run_on(experiment *test, mb_canvas maze, mb_error *error)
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
                 .size = size};
}
