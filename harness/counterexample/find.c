/* The work: all that runs the solver. */
#include "harness/counterexample/counterexample.h"
#include "harness/shrink/shrink.h"
#include "harness/support/signals.h"

enum { RERUNS = 4, MOST_TRIES_TO_FAIL = 20 };

counterexample begin_counterexample(mb_arena *arena, const tally *score, uint64_t seed,
                                    double shrinking_seconds)
{
    const failure *first = &score->first;
    return (counterexample){
        {arena, score->tested, first->rules, first->kind, .seed = seed, .proof = new_proof()},
        *first,
        score->more_failures,
        shrinking_seconds,
        .maze = first->canvas,
        .models = open_models(arena, first->rules)};
}

void end_counterexample(counterexample *found)
{
    close_models(found->models);
    mb_proof_free(found->test.proof);
    free_batch(&found->test.work);
}

static bool fails_alike(const experiment *test, const outcome *result)
{
    return failure_of(test->work.queries.items, result) == test->kind;
}

/* A smaller maze that takes far longer than any so far is no use, so it gets less time. */
static bool shrink(counterexample *found, mb_error *error)
{
    experiment *test = &found->test;
    double *budget = &test->tested->options.request.seconds;
    const double usual = *budget, slowest = test->tested->slowest_seconds;
    if (slowest > 0 && test->kind != HANG)
        *budget = MB_MIN(usual, 1 + 4 * slowest);
    const bool ok = shrink_maze(test, found->models, found->shrinking_seconds, &found->maze, error);
    *budget = usual;
    found->shrinking_runs = test->runs;
    return ok;
}

bool find_small_maze(counterexample *found, mb_error *error)
{
    experiment *test = &found->test;
    if (!found->maze.bytes)
        return true;
    const outcome *again = run_on(test, found->maze, error);
    if (again && found->original.repeat && !fails_alike(test, again)) {
        found->maze = (mb_canvas){0}; /* the failure needs the map as it is */
        return true;
    }
    if (again && test->tested->kind->relies_on_promises)
        test->promises = promises_kept(test->arena, test->work.queries.items);
    const bool ok = again && (found->shrinking_seconds == 0 || shrink(found, error));
    found->is_interrupted = !ok;
    return ok || stop_signal();
}

static bool rerun(counterexample *found, mb_error *error)
{
    experiment *test = &found->test;
    strings results = {0};
    for (; found->reruns < (test->kind == HANG ? 1 : RERUNS); found->reruns++) {
        const outcome *result = run_on(test, found->maze, error);
        if (!result)
            return false;
        found->failed_reruns += fails_alike(test, result);
        const char *said = result->ending == ANSWERED
                               ? outcome_text(test->arena, test->work.queries.items, result)
                               : "";
        if (!contains(results, said))
            PUSH(test->arena, results, said);
        found->different_results = (uint32_t)results.count;
    }
    return true;
}

static bool find_cause(counterexample *found, mb_error *error)
{
    mb_arena *arena = found->test.arena;
    canvas_list failures = {0};
    PUSH(arena, failures, found->maze);
    if (is_shrunk(found))
        PUSH(arena, failures, found->original.canvas);
    EACH (maze, found->more_failures)
        PUSH(arena, failures, *maze);
    return diagnose(&found->test, found->models, failures, &found->cause, error);
}

/* Leaves the maze and its proof in the experiment, with a failure on it if one can be had. */
static bool run_for_show(counterexample *found, mb_error *error)
{
    experiment *test = &found->test;
    const outcome *result = run_on(test, found->maze, error);
    for (uint32_t tries = is_deterministic(found) ? 0 : MOST_TRIES_TO_FAIL;
         result && tries > 0 && !fails_alike(test, result); tries--)
        result = run_on(test, found->maze, error);
    found->asked = result ? test->work.queries.items : NULL;
    found->said = result;
    return result != NULL;
}

bool examine(counterexample *found, mb_error *error)
{
    if (!found->maze.bytes || found->is_interrupted)
        return true;
    return (rerun(found, error) && (found->test.kind == HANG || find_cause(found, error)) &&
            run_for_show(found, error)) ||
           stop_signal();
}
