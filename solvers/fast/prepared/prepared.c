/* The tuned solvers for many queries on one map. They reduce the map to its subgoals, and give
 * those hub labels if they fit the budgets, or else landmarks. The two differ only in their
 * budgets, and in that `fast-indexed` spends what is left on labels for the other tiles.
 *
 * They are exact because a best path either bends at no subgoal, and then the goal is in sight of
 * the start, or runs through the graph. A start in water is handed over to A*, and a map that is
 * too large even for landmarks to the unprepared search. */
#include "solvers/fast/prepared/prepared.h"

#include "solvers/fast/fast.h"
#include "solvers/fast/prepared/atlas.h"
#include "solvers/fast/prepared/hub_query.h"
#include "solvers/fast/prepared/hubs.h"
#include "solvers/fast/prepared/landmark_query.h"

#define WORK_PER_SECOND UINT64_C(800000000) /* with some room for a busy machine */

static mb_atlas_kind draw_atlas(mb_builder *build, mb_atlas *map)
{
    mb_free_scratch(build);
    if (!mb_find_subgoals(build, &map->graph))
        return MB_BARE_MAP;
    mb_free_scratch(build);
    if (mb_label_hubs(build, &map->graph, &map->hubs))
        return MB_WITH_HUBS;
    mb_free_scratch(build);
    map->hubs = (mb_hubs){0};
    if (mb_place_landmarks(build, &map->graph, &map->landmarks))
        return MB_WITH_LANDMARKS;
    map->landmarks = (mb_landmarks){0};
    return MB_BARE_MAP;
}

/* The request's budgets count where they are less. */
static void *prepare_within(mb_builder *build, double seconds, size_t mebibytes)
{
    const mb_request *request = &build->search->request;
    seconds = request->seconds > 0 ? MB_MIN(seconds, request->seconds) : seconds;
    build->most_work = (uint64_t)(seconds * (double)WORK_PER_SECOND);
    build->most_bytes =
        request->bytes > 0 ? MB_MIN(mebibytes << 20, request->bytes) : mebibytes << 20;
    mb_atlas *map = mb_allocate_zeroed(build->keep, 1, sizeof *map);
    if (!map)
        return NULL;
    map->kind = draw_atlas(build, map);
    mb_free_scratch(build);
    return build->keep->exhausted || build->search->timed_out ? NULL : map;
}

static void *prepare(mb_search *search, mb_arena *keep)
{
    return prepare_within(&(mb_builder){search, keep, .threads = 1}, 5, 64);
}

static void *prepare_index(mb_search *search, mb_arena *keep)
{
    enum { FEW_CELLS = 1 << 14 }; /* for which starting threads takes longer than the work */
    const uint32_t threads = mb_cell_count(&search->maze->grid) > FEW_CELLS ? mb_thread_count() : 1;
    return prepare_within(&(mb_builder){search, keep, .threads = threads, .labels_tiles = true}, 60,
                          256);
}

static void solve(mb_search *search)
{
    const mb_atlas *map = search->prepared;
    const mb_maze *maze = search->maze;
    if (map->kind == MB_BARE_MAP) {
        mb_solver_fast.solve(search);
        return;
    }
    if (mb_solve_in_water(search))
        return;
    const mb_point start = mb_point_of(&maze->grid, maze->start),
                   goal = mb_point_of(&maze->grid, maze->goal);
    if (mb_is_in_sight(&map->graph, start, goal))
        mb_report_one_bend(search, start, mb_bend_between(start, goal), goal);
    else if (map->kind == MB_WITH_HUBS)
        mb_meet_at_hub(search, &map->graph, &map->hubs, start, goal);
    else
        mb_steer_by_landmarks(search, &map->graph, &map->landmarks, start, goal);
}

const mb_solver mb_solver_fast_prepared = {
    .interface = MB_SOLVER_INTERFACE,
    .name = "fast-prepared",
    .summary = "the tuned solver for many queries on one map",
    .rules = MB_UNDER(MB_OCTILE),
    .prepare = prepare,
    .solve = solve,
};

const mb_solver mb_solver_fast_indexed = {
    .interface = MB_SOLVER_INTERFACE,
    .name = "fast-indexed",
    .summary = "the same with a larger index, built on all cores; runs only when named",
    .rules = MB_UNDER(MB_OCTILE),
    .prepare = prepare_index,
    .solve = solve,
};
