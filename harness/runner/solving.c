#include "harness/runner/solving.h"

#include "harness/support/clock.h"
#include "harness/support/console.h"
#include "harness/support/system.h"
#include "solvers/index.h"

typedef struct trail_recorder {
    const mb_maze *maze;
    const mb_request *original; /* whose observer is told too */
    mb_arena *arena;
    uint64_t *seen;
    uint64_t expanded;
    trail cells;
} trail_recorder;

static void record_state(void *context, mb_state state, mb_cost cost)
{
    trail_recorder *recorder = context;
    recorder->expanded++;
    const mb_cell cell = mb_state_cell(recorder->maze, state);
    if (cell < mb_cell_count(&recorder->maze->grid) && mb_claim_bit(recorder->seen, cell))
        PUSH(recorder->arena, recorder->cells, (visit){cell, recorder->expanded});
    if (recorder->original->observe)
        recorder->original->observe(recorder->original->context, state, cost);
}

static uint64_t preparation_start_ns;

/* Most maps take only a moment. */
static void show_preparation(const char *activity, uint64_t done, uint64_t total)
{
    if (seconds_since(preparation_start_ns) > 1)
        show_progress(activity, done, total);
}

mb_result prepare_solver(const mb_solver *solver, mb_workspace *workspace, const mb_maze *maze,
                         mb_request request)
{
    if (!mb_solver_has_index(solver))
        return mb_prepare(workspace, maze, &request);
    const core_set cores = use_all_cores();
    preparation_start_ns = now_ns();
    mb_watch_preparation(workspace, show_preparation);
    const mb_result result = mb_prepare(workspace, maze, &request);
    hide_progress();
    allow_cores(cores);
    return result;
}

outcome call_solver(const prepared_solver *ready, const mb_maze *maze,
                    const answer_options *options, mb_arena *arena)
{
    mb_request request = request_for(ready->solver, maze->rules, options->request);
    trail_recorder recorder = {maze, &options->request, arena};
    if (options->wants_trail) {
        recorder.seen = must(mb_grid_plane(&maze->grid, arena));
        request.observe = record_state;
        request.context = &recorder;
    }
    const uint64_t start_ns = options->wants_cpu_time ? thread_cpu_ns() : 0;
    const mb_result result = ready->preparation.status == MB_SOLVED
                                 ? mb_solve(ready->workspace, maze, &request)
                                 : ready->preparation;
    outcome made = outcome_of(&result, ready->solver, &request);
    made.cpu_ns = options->wants_cpu_time ? (double)(thread_cpu_ns() - start_ns) : 0;
    made.prepared_bytes = ready->preparation.counters.peak_bytes;
    made.explored = recorder.cells;
    return made;
}
