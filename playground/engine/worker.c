/* The runner of the page's function, which lives in a worker. It takes the place of runner/forms.c.
 */
#include <stdlib.h>

#include "harness/runner/function/callee.h"
#include "harness/support/clock.h"
#include "harness/support/excerpt.h"
#include "playground/engine/engine.h"

/* The calls that one worker has had. */
typedef struct history {
    mb_arena arena;
    strings calls;
} history;

typedef struct worker_runner {
    runner base;
    callee called;
    double seconds_to_load;
    bool is_running;
    history present, earlier;
} worker_runner;

static const char *taken_over(mb_arena *arena, char *given)
{
    const char *copy = copy_span(arena, span_from(given));
    free(given);
    return copy;
}

static void forget(history *calls)
{
    mb_arena_reset(&calls->arena);
    calls->calls = (strings){0};
}

static void end_worker(worker_runner *self)
{
    page_stop_worker();
    self->is_running = false;
}

static bool start(runner *tested, ending *end, mb_error *error)
{
    worker_runner *self = (worker_runner *)tested;
    SCRATCH_ARENA(arena);
    const double seconds = self->seconds_to_load;
    char *given;
    const worker_ending loading = page_start_worker(seconds, &given);
    const char *trouble = taken_over(&arena, given);
    forget(&self->present);
    self->is_running = loading == WORKER_RETURNED;
    if (self->is_running && *trouble)
        note_loading_trouble(&self->called, (strings){&trouble, 1}, "");
    if (self->is_running)
        return true;
    *end = loading == WORKER_HUNG ? HUNG : CRASHED;
    if (loading == WORKER_HUNG)
        return mb_fail(error, MB_CANNOT_FINISH,
                       "the code outside the function had not ended after %g s; look for a call "
                       "or a loop there",
                       seconds);
    return mb_fail(error, MB_CANNOT_FINISH, "the function could not be loaded:%s",
                   outer_lines(&arena, span_from(trouble)));
}

static outcome put_call(worker_runner *self, mb_arena *arena, const query *asked, const char *call,
                        double seconds)
{
    ending end;
    mb_error error;
    if (!self->is_running && !start(&self->base, &end, &error))
        return (outcome){end, .detail = format(arena, "%s", error.message)};
    PUSH(&self->present.arena, self->present.calls,
         copy_span(&self->present.arena, span_from(call)));
    char *given;
    const uint64_t start_ns = now_ns();
    const worker_ending ended = page_call_function(call, seconds, &given);
    const job done = {.seconds = seconds,
                      .ending = ended == WORKER_HUNG ? JOB_OUT_OF_TIME : JOB_EXITED,
                      .elapsed = seconds_since(start_ns)};
    const char *told = taken_over(arena, given);
    note_duration(&self->base, &done);
    self->is_running = ended != WORKER_HUNG;
    outcome said = !self->is_running        ? failure_of_job(arena, &done)
                   : ended == WORKER_RAISED ? read_call(&self->called, arena, asked, NULL, told)
                                            : read_call(&self->called, arena, asked, told, NULL);
    said.cpu_ns = 1e9 * done.elapsed; /* a browser tells no better */
    return said;
}

static outcome call(runner *tested, mb_arena *arena, size_t index)
{
    SCRATCH_ARENA(scratch);
    worker_runner *self = (worker_runner *)tested;
    const query *asked = &tested->work->queries.items[index];
    const signature *shape = &self->called.shape;
    object request = {&scratch};
    add_json(&request, "grid", shape->write_grid(&scratch, &tested->promised.style, &asked->maze));
    add_json(&request, "arguments", write_arguments(&scratch, shape, asked));
    return copy_outcome(arena, put_call(self, &scratch, asked, object_as_json(&request),
                                        seconds_for(tested, asked)));
}

static bool has_been_called(const runner *tested)
{
    const worker_runner *self = (const worker_runner *)tested;
    return self->is_running && self->present.calls.count > 0;
}

static void stop(runner *tested)
{
    worker_runner *self = (worker_runner *)tested;
    const history ended = self->present;
    self->present = self->earlier;
    self->earlier = ended;
    end_worker(self);
}

static outcome replay(runner *tested, const query *last)
{
    worker_runner *self = (worker_runner *)tested;
    outcome said = {NOT_ASKED};
    end_worker(self);
    EACH (earlier, self->earlier.calls) {
        said = put_call(self, &tested->for_batch, last, *earlier, tested->options.request.seconds);
        if (!self->is_running)
            break;
    }
    end_worker(self);
    return said;
}

static const callee_kind in_worker = {start, call, has_been_called, stop, replay};

static bool learn(runner *tested, extent like, trial_findings *found, mb_error *error)
{
    (void)like;
    return learn_from_trial_calls(&((worker_runner *)tested)->called, found, error);
}

static bool answer(runner *tested, size_t index, mb_error *error)
{
    (void)error;
    callee *called = &((worker_runner *)tested)->called;
    const outcome *foregone = foregone_outcome(&tested->work->queries.items[index], false);
    settle_query(tested, index,
                 foregone ? *foregone : confirmed_call(called, &tested->for_batch, index));
    return true;
}

static void close_worker(runner *tested)
{
    worker_runner *self = (worker_runner *)tested;
    end_worker(self);
    free_callee(&self->called);
    mb_arena_free(&self->present.arena);
    mb_arena_free(&self->earlier.arena);
}

static const runner_kind worker_kind = {FUNCTION_TRAITS, .learn = learn, .answer = answer,
                                        .close = close_worker};

runner *open_outside(outside_options given, const mb_ruleset *rules, answer_options wanted,
                     mb_error *error)
{
    worker_runner *self = new_outside_runner(sizeof *self, &worker_kind, &given, rules, wanted);
    self->seconds_to_load = wanted.request.seconds;
    if (open_callee(&self->called, &self->base, &in_worker, &given, error))
        return &self->base;
    close_runner(&self->base);
    return NULL;
}
