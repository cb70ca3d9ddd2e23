/* Runs a solver within its budgets. */
#include "solvers/workspace.h"

#include <stdlib.h>
#include <time.h>

#include "maze/referee/referee.h"
#include "maze/ruleset.h"

enum { STATES_BETWEEN_CHECKS = 1024 };

const char *mb_status_name(mb_status status)
{
    static const char *const names[] = {[MB_UNSOLVABLE] = "unsolvable",
                                        [MB_SOLVED] = "solved",
                                        [MB_TIMEOUT] = "timeout",
                                        [MB_MEMORY] = "memory"};
    return names[status];
}

mb_workspace *mb_workspace_create(const mb_solver *solver)
{
    mb_workspace *workspace = malloc(sizeof *workspace);
    if (workspace)
        *workspace = (mb_workspace){.solver = solver, .cpu = mb_cpu_path_in_use()};
    return workspace;
}

static void release(mb_workspace *workspace)
{
    if (workspace->prepared && workspace->solver->release)
        workspace->solver->release(workspace->prepared);
    workspace->prepared = NULL;
}

void mb_workspace_free(mb_workspace *workspace)
{
    if (!workspace)
        return;
    release(workspace);
    mb_arena_free(&workspace->scratch);
    mb_arena_free(&workspace->keep);
    free(workspace->labels);
    free(workspace->blank_words);
    free(workspace);
}

uint64_t *mb_borrow_blank_words(mb_search *search, size_t count)
{
    mb_workspace *workspace = search->workspace;
    if (!mb_charge(search->arena, count * sizeof(uint64_t)))
        return NULL;
    if (count > workspace->blank_word_count) {
        free(workspace->blank_words);
        workspace->blank_words = calloc(count, sizeof(uint64_t));
        workspace->blank_word_count = workspace->blank_words ? count : 0;
        search->arena->exhausted |= !workspace->blank_words;
    }
    return workspace->blank_words;
}

/* The clock starts at the first check, so a short query never reads it. */
bool mb_within_budget(mb_search *search)
{
    if (search->request.seconds > 0) {
        struct timespec time;
        clock_gettime(CLOCK_MONOTONIC, &time);
        const double now = (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
        if (search->deadline == 0)
            search->deadline = now + search->request.seconds;
        search->timed_out = now > search->deadline;
    }
    if (search->request.work > 0 && search->result.counters.expanded > search->request.work)
        search->timed_out = true;
    if (search->timed_out || search->arena->exhausted)
        return false;
    search->next_check = search->result.counters.expanded + STATES_BETWEEN_CHECKS;
    return true;
}

static mb_search begin(mb_workspace *workspace, const mb_maze *maze, const mb_request *request)
{
    mb_arena_reset(&workspace->scratch);
    workspace->scratch.limit = request->bytes;
    workspace->reported.count = 0;
    return (mb_search){.maze = maze,
                       .pays_dearest = maze->rules->id == MB_OTHER_RULES &&
                                       mb_ruleset_of(maze->rules)->objective == MB_DEAREST,
                       .request = *request,
                       .prepared = workspace->prepared,
                       .arena = &workspace->scratch,
                       .result = {.status = MB_UNSOLVABLE, .cost = MB_INFINITE},
                       .workspace = workspace,
                       .next_check = STATES_BETWEEN_CHECKS};
}

void mb_watch_preparation(mb_workspace *workspace, mb_watcher *watcher)
{
    workspace->watcher = watcher;
}

mb_search mb_begin_preparation(mb_workspace *workspace, const mb_maze *maze,
                               const mb_request *request)
{
    release(workspace);
    mb_arena_reset(&workspace->keep);
    workspace->keep.limit = request->bytes;
    workspace->prepared_start = maze->start;
    workspace->prepared_goal = maze->goal;
    workspace->is_prepared_by_caller = true;
    workspace->failure = MB_MEMORY;
    return begin(workspace, maze, request);
}

mb_result mb_prepare(mb_workspace *workspace, const mb_maze *maze, const mb_request *request)
{
    mb_result result = {.status = MB_SOLVED};
    if (!workspace->solver->prepare)
        return result;
    mb_search search = mb_begin_preparation(workspace, maze, request);
    workspace->prepared = workspace->solver->prepare(&search, &workspace->keep);
    if (!workspace->prepared)
        result.status = workspace->failure = search.timed_out ? MB_TIMEOUT : MB_MEMORY;
    result.counters.peak_bytes = workspace->keep.used;
    return result;
}

static void finish_path(mb_search *search, mb_waypoints route)
{
    const bool is_unpriced = search->result.cost == MB_INFINITE;
    if (!is_unpriced && !search->request.want_path)
        return;
    const mb_path path = mb_expand_waypoints(search->maze, route, search->arena);
    if (is_unpriced)
        search->result.cost = mb_replay_path(search->maze, path).cost;
    if (search->request.want_path)
        search->result.path = path;
}

/* Only the rules that read maps forbid a preparation to depend on the ends. */
static bool must_prepare_again(const mb_workspace *workspace, const mb_maze *maze)
{
    return workspace->prepared && !maze->rules->reads_maps &&
           (maze->start != workspace->prepared_start || maze->goal != workspace->prepared_goal);
}

/* A caller who never prepares does not say when the grid changes, so nothing can be kept for it. */
static bool get_ready(mb_workspace *workspace, const mb_maze *maze, const mb_request *request)
{
    if (!workspace->is_prepared_by_caller) {
        mb_prepare(workspace, maze, request);
        workspace->is_prepared_by_caller = false;
    } else if (must_prepare_again(workspace, maze)) {
        mb_prepare(workspace, maze, request);
    }
    return workspace->prepared != NULL;
}

mb_result mb_solve(mb_workspace *workspace, const mb_maze *maze, const mb_request *request)
{
    if (workspace->solver->prepare && !get_ready(workspace, maze, request))
        return (mb_result){.status = workspace->failure, .cost = MB_INFINITE};
    mb_search search = begin(workspace, maze, request);
    if (!mb_has_end_in_wall(maze))
        workspace->solver->solve(&search);
    if (workspace->reported.count > 0 && !workspace->is_timed)
        finish_path(&search, workspace->reported);
    mb_result result = search.result;
    result.counters.peak_bytes += search.arena->used;
    if (search.timed_out || search.arena->exhausted)
        result.status = search.timed_out ? MB_TIMEOUT : MB_MEMORY;
    if (result.status != MB_SOLVED)
        result = (mb_result){result.status, MB_INFINITE, .counters = result.counters};
    return result;
}
