#include "harness/shrink/experiment.h"

static query *add_and_prove(experiment *test, mb_canvas maze, mb_error *error)
{
    batch *work = &test->work;
    const mb_span drawn = mb_canvas_text(&maze);
    if (!add_maze(work,
                  (source){{duplicate(&work->arena, drawn.bytes, drawn.length), drawn.length}},
                  &(input_options){test->rules}, error))
        return NULL;
    query *asked = &work->queries.items[work->queries.count - 1];
    return prove_query(asked, test->proof, error) ? asked : NULL;
}

bool offer_maze(experiment *test, mb_canvas maze, bool *is_added, mb_error *error)
{
    const query *asked = add_and_prove(test, maze, error);
    if (!asked)
        return false;
    *is_added = keeps_promises(asked, test->promises);
    test->work.queries.count -= !*is_added;
    test->work.sources.count -= !*is_added;
    return true;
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
    return add_and_prove(test, maze, error) ? run_experiment(test, error) : NULL;
}

fault failure_of(const query *asked, const outcome *result)
{
    return result->ending == HUNG ? HANG : fault_of(asked, result);
}

mb_canvas keep_canvas(const experiment *test, const batch *work, const query *asked)
{
    const mb_span drawn = work->sources.items[asked->source].text;
    return (mb_canvas){asked->maze.grid.width, asked->maze.grid.height,
                       copy_span(test->arena, drawn)};
}
