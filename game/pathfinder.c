/* The checks on a caller's arguments, and the order of calls that a solver needs. */
#include "game/pathfinder.h"

#include <math.h>
#include <stdlib.h>

#include "game/names.h"
#include "game/tiles.h"
#include "maze/base/bits.h"
#include "maze/board.h"

enum { FAILED = -1 };

struct mb_pathfinder {
    mb_ruleset rules; /* with their settings */
    mb_maze maze;     /* it has no rules until a grid is loaded */
    mb_arena grid_memory;

    const mb_solver *solver;
    mb_workspace *workspace;
    mb_request request;
    bool is_prepared; /* for the grid and the settings as they are now */

    mb_claim claim;
    bool is_answered; /* the claim is about the maze as it is now, and its path still exists */
    const int *points;
    double cost;
    mb_arena path_memory;

    mb_error error;
};

static int status_of(bool ok)
{
    return ok ? 0 : FAILED;
}

static void note_change(mb_pathfinder *finder)
{
    finder->is_prepared = finder->is_answered = false;
}

static bool check_loaded(mb_pathfinder *finder)
{
    return finder &&
           (finder->maze.rules || mb_fail(&finder->error, MB_BAD_INPUT,
                                          "there is no grid yet: call mb_pathfinder_load()"));
}

static bool check_point(mb_pathfinder *finder, mb_point at)
{
    if (!check_loaded(finder))
        return false;
    const mb_grid *grid = &finder->maze.grid;
    return mb_inside(grid, at) ||
           mb_fail(&finder->error, MB_BAD_INPUT, "%d,%d is outside the grid, which is %dx%d", at.x,
                   at.y, grid->width, grid->height);
}

mb_pathfinder *mb_pathfinder_create(void)
{
    mb_pathfinder *finder = malloc(sizeof *finder);
    if (!finder)
        return NULL;
    *finder = (mb_pathfinder){.request.want_path = true, .cost = INFINITY};
    if (mb_pathfinder_use(finder, "fast") != FAILED)
        return finder;
    free(finder);
    return NULL;
}

void mb_pathfinder_free(mb_pathfinder *finder)
{
    if (!finder)
        return;
    mb_workspace_free(finder->workspace);
    mb_arena_free(&finder->grid_memory);
    mb_arena_free(&finder->path_memory);
    free(finder);
}

const char *mb_pathfinder_error(const mb_pathfinder *finder)
{
    return finder ? finder->error.message : "the pathfinder is NULL";
}

int mb_pathfinder_load(mb_pathfinder *finder, const char *rules, int width, int height,
                       const int *tiles)
{
    const mb_ruleset *named = finder ? mb_rules_named(rules, &finder->error) : NULL;
    mb_arena memory = {0};
    mb_grid grid;
    if (!named || !mb_grid_of_tiles(&grid, named, width, height, tiles, &memory, &finder->error)) {
        mb_arena_free(&memory);
        return FAILED;
    }
    mb_arena_free(&finder->grid_memory);
    finder->grid_memory = memory;
    finder->rules = *named;
    finder->maze = (mb_maze){grid};
    mb_put_under(&finder->maze, &finder->rules);
    note_change(finder);
    return 0;
}

int mb_pathfinder_set(mb_pathfinder *finder, const char *key, const char *value)
{
    if (!check_loaded(finder) || !mb_set_named(&finder->rules, key, value, &finder->error))
        return FAILED;
    mb_put_under(&finder->maze, &finder->rules);
    note_change(finder);
    return 0;
}

int mb_pathfinder_use(mb_pathfinder *finder, const char *solver)
{
    const mb_solver *named = finder ? mb_solver_named(solver, &finder->error) : NULL;
    if (!named || named == finder->solver)
        return status_of(named != NULL);
    mb_workspace *workspace = mb_workspace_create(named);
    if (!workspace)
        return status_of(mb_fail_memory(&finder->error));
    mb_workspace_free(finder->workspace);
    finder->workspace = workspace;
    finder->solver = named;
    note_change(finder);
    return 0;
}

int mb_pathfinder_limit(mb_pathfinder *finder, int milliseconds, int mebibytes)
{
    if (!finder)
        return FAILED;
    if (milliseconds < 0 || mebibytes < 0)
        return status_of(mb_fail(&finder->error, MB_BAD_INPUT, "a limit cannot be negative"));
    finder->request.seconds = milliseconds / 1000.0;
    finder->request.bytes = MB_MIN((size_t)mebibytes, SIZE_MAX >> 20) << 20;
    return 0;
}

int mb_pathfinder_tile(mb_pathfinder *finder, int x, int y)
{
    const mb_point at = {x, y};
    return check_point(finder, at) ? (int)mb_value_at(&finder->maze, at) : FAILED;
}

int mb_pathfinder_set_tile(mb_pathfinder *finder, int x, int y, int tile)
{
    const int old = mb_pathfinder_tile(finder, x, y);
    if (old == FAILED ||
        !mb_put_tile(&finder->maze.grid, &finder->rules, (mb_point){x, y}, tile, &finder->error))
        return FAILED;
    if (tile != old)
        note_change(finder);
    return 0;
}

static bool prepare(mb_pathfinder *finder)
{
    const mb_ruleset *rules = &finder->rules;
    if (!mb_check_solver_suits(finder->solver, rules, &finder->error))
        return false;
    if (rules->has_weights)
        mb_finish_weights(&finder->maze.grid);
    if (rules->check_limits && !rules->check_limits(&finder->maze, &finder->error))
        return false;
    finder->is_prepared =
        mb_prepare(finder->workspace, &finder->maze, &(mb_request){0}).status == MB_SOLVED;
    return finder->is_prepared || mb_fail_memory(&finder->error);
}

static bool solve(mb_pathfinder *finder)
{
    const mb_result result = mb_solve(finder->workspace, &finder->maze, &finder->request);
    if (result.status == MB_TIMEOUT)
        return mb_fail(&finder->error, MB_CANNOT_FINISH, "out of time");
    if (result.status == MB_MEMORY)
        return mb_fail_memory(&finder->error);
    finder->claim = (mb_claim){{result.cost}, .has_path = true, .path = result.path};
    return true;
}

/* The referee makes the moves, since the rules alone know where each one ends. */
static bool trace_path(mb_pathfinder *finder)
{
    const mb_path path = finder->claim.path;
    mb_arena_reset(&finder->path_memory);
    int *points = mb_allocate(&finder->path_memory, path.length + 1, 2 * sizeof *points);
    if (!points)
        return mb_fail_memory(&finder->error);
    mb_pose pose = mb_start_pose(&finder->maze);
    for (size_t i = 0; i <= path.length; i++) {
        points[2 * i] = pose.at.x;
        points[2 * i + 1] = pose.at.y;
        if (i < path.length)
            mb_try_move(&finder->rules, &finder->maze, &pose, path.moves[i]);
    }
    finder->points = points;
    finder->cost = finder->rules.core.figures(finder->claim.answer.cost).figure[0].real;
    return true;
}

int mb_pathfinder_find(mb_pathfinder *finder, int from_x, int from_y, int to_x, int to_y)
{
    if (!finder)
        return FAILED;
    finder->is_answered = false;
    finder->points = NULL;
    finder->cost = INFINITY;

    const mb_point from = {from_x, from_y}, to = {to_x, to_y};
    if (!check_point(finder, from) || !check_point(finder, to))
        return FAILED;
    finder->maze.start = mb_cell_at(&finder->maze.grid, from);
    finder->maze.goal = mb_cell_at(&finder->maze.grid, to);
    if (!(finder->is_prepared || prepare(finder)) || !solve(finder))
        return FAILED;
    const bool has_path = finder->claim.answer.cost != MB_INFINITE;
    if (has_path && !trace_path(finder))
        return FAILED;
    finder->is_answered = true;
    return has_path ? (int)finder->claim.path.length + 1 : 0;
}

const int *mb_pathfinder_points(const mb_pathfinder *finder)
{
    return finder ? finder->points : NULL;
}

double mb_pathfinder_cost(const mb_pathfinder *finder)
{
    return finder ? finder->cost : INFINITY;
}

static bool find_truth(const mb_maze *maze, mb_answer *truth, mb_error *error)
{
    mb_proof *proof = mb_proof_create();
    const bool ok = proof ? mb_prove(proof, maze, truth, error) : mb_fail_memory(error);
    mb_proof_free(proof);
    return ok;
}

int mb_pathfinder_prove(mb_pathfinder *finder)
{
    if (!finder)
        return FAILED;
    if (!finder->is_answered)
        return status_of(mb_fail(&finder->error, MB_BAD_INPUT,
                                 "there is no answer to prove since the last change: call "
                                 "mb_pathfinder_find()"));
    mb_answer truth = {0};
    if (!find_truth(&finder->maze, &truth, &finder->error))
        return FAILED;
    const mb_verdict verdict = mb_judge(&finder->maze, truth, &finder->claim);
    return verdict == MB_RIGHT ||
           mb_fail(&finder->error, MB_BAD_INPUT, "%s", mb_verdict_text(verdict));
}
