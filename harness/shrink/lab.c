#include "harness/shrink/lab.h"

#include "harness/check/promises.h"

static query *add_and_prove(lab *bench, mb_canvas maze, mb_error *error)
{
    batch *work = &bench->work;
    const mb_span drawn = mb_canvas_text(&maze);
    if (!add_maze(work,
                  (source){{duplicate(&work->arena, drawn.bytes, drawn.length), drawn.length}},
                  &bench->how, error))
        return NULL;
    query *asked = &work->queries.items[work->queries.count - 1];
    return prove_query(asked, bench->proof, error) ? asked : NULL;
}

bool offer_maze(lab *bench, mb_canvas maze, bool *is_added, mb_error *error)
{
    const query *asked = add_and_prove(bench, maze, error);
    if (!asked)
        return false;
    *is_added = bench->promises == 0 || (bench->promises & ~promises_kept(asked)) == 0;
    bench->work.queries.count -= !*is_added;
    bench->work.sources.count -= !*is_added;
    return true;
}

outcome *run_experiment(lab *bench, mb_error *error)
{
    bench->runs += bench->work.queries.count;
    return put_to(bench->tested, &bench->work, error)
               ? hear_from(bench->tested, &bench->work, error)
               : NULL;
}

outcome *run_on(lab *bench, mb_canvas maze, mb_error *error)
{
    clear_batch(&bench->work);
    return add_and_prove(bench, maze, error) ? run_experiment(bench, error) : NULL;
}

fault failure_of(const query *asked, const outcome *result)
{
    return result->ending == HUNG ? HANG : fault_of(asked, result);
}

mb_canvas keep_canvas(const lab *bench, const batch *work, const query *asked)
{
    const mb_span drawn = work->sources.items[asked->source].text;
    return (mb_canvas){asked->maze.grid.width, asked->maze.grid.height,
                       copy_span(bench->arena, drawn)};
}
