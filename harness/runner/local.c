/* The runner of a solver in this process. It solves each query only when it is asked for. */
#include "harness/runner/solving.h"
#include "harness/support/signals.h"

typedef struct local_runner {
    runner base;
    prepared_solver ready;
    const source *prepared_source; /* or NULL */
    mb_arena for_query;
} local_runner;

static bool load(runner *self, mb_error *error)
{
    (void)error;
    ((local_runner *)self)->prepared_source = NULL;
    return true;
}

static void solve_here(runner *self, size_t index)
{
    local_runner *local = (local_runner *)self;
    const query *asked = &self->work->queries.items[index];
    const source *origin = &self->work->sources.items[asked->source];
    if (local->prepared_source != origin)
        local->ready.preparation = mb_prepare(local->ready.workspace, &asked->maze,
                                              &(mb_request){.bytes = self->options.request.bytes});
    local->prepared_source = origin;
    mb_arena_reset(&local->for_query);
    self->outcomes[index] =
        call_solver(&local->ready, &asked->maze, &self->options, &local->for_query);
    self->is_pending[index] = false;
}

/* A solver never asks whether Ctrl-C has come, so the signal must end this process by itself. */
static bool answer(runner *self, size_t index, mb_error *error)
{
    const bool was_catching = release_signals();
    const bool ok = may_go_on(error);
    if (ok)
        solve_here(self, index);
    if (was_catching)
        catch_signals();
    return ok;
}

static void close_local(runner *self)
{
    local_runner *local = (local_runner *)self;
    mb_workspace_free(local->ready.workspace);
    mb_arena_free(&local->for_query);
}

static const runner_kind local_kind = {
    .role = "solver", .load = load, .answer = answer, .close = close_local};

runner *open_local(const mb_solver *solver, answer_options options)
{
    local_runner *local = new_runner(sizeof *local, &local_kind, solver, options);
    local->ready = (prepared_solver){solver, must(mb_workspace_create(solver))};
    return &local->base;
}
