/* The runner of a solver in this process. It solves each query only when it is asked for. */
#include "harness/runner/solving.h"
#include "harness/support/console.h"
#include "harness/support/files.h"
#include "harness/support/signals.h"
#include "solvers/index.h"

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

static bool load_index(local_runner *local, const mb_maze *maze, const char *path, mb_error *error)
{
    enum { LARGEST_INDEX = 512 << 20 };
    SCRATCH_ARENA(arena);
    mb_span saved;
    local->ready.preparation = (mb_result){MB_SOLVED};
    return read_file(&arena, path, LARGEST_INDEX, &saved, error) &&
           (mb_load_index(local->ready.workspace, maze, saved, error) || locate(error, path));
}

static bool save_index(const local_runner *local, const char *path, mb_error *error)
{
    SCRATCH_ARENA(arena);
    const mb_span saved = mb_save_index(local->ready.workspace, &arena);
    const bool ok = saved.bytes ? write_file(path, saved, error) : mb_fail_memory(error);
    if (ok)
        note("Saved the index as %s.", path);
    return ok;
}

static bool prepare_here(local_runner *local, const mb_maze *maze, mb_error *error)
{
    const answer_options *options = &local->base.options;
    prepared_solver *ready = &local->ready;
    if (options->index_file && exists(options->index_file))
        return load_index(local, maze, options->index_file, error);
    ready->preparation = prepare_solver(ready->solver, ready->workspace, maze,
                                        (mb_request){.bytes = options->request.bytes});
    return !options->index_file || ready->preparation.status != MB_SOLVED ||
           save_index(local, options->index_file, error);
}

static bool solve_here(runner *self, size_t index, mb_error *error)
{
    local_runner *local = (local_runner *)self;
    const query *asked = &self->work->queries.items[index];
    const source *origin = &self->work->sources.items[asked->source];
    if (local->prepared_source != origin && !prepare_here(local, &asked->maze, error))
        return false;
    local->prepared_source = origin;
    mb_arena_reset(&local->for_query);
    self->outcomes[index] =
        call_solver(&local->ready, &asked->maze, &self->options, &local->for_query);
    self->is_pending[index] = false;
    return true;
}

/* A solver never asks whether Ctrl-C has come, so the signal must end this process by itself. */
static bool answer(runner *self, size_t index, mb_error *error)
{
    const bool was_catching = release_signals();
    const bool ok = may_go_on(error) && solve_here(self, index, error);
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
    .batch_size = 256, .most_hangs = 1, .load = load, .answer = answer, .close = close_local};

runner *open_local(const mb_solver *solver, answer_options options)
{
    local_runner *local = new_runner(sizeof *local, &local_kind, solver, options);
    local->ready = (prepared_solver){solver, must(mb_workspace_create(solver))};
    return &local->base;
}
