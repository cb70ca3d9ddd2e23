/* The tuned solver for many queries on one map. It reduces the map to its subgoals, and gives those
 * hub labels if they fit, or else landmarks. A query joins its two ends to the subgoals in their
 * sight.
 *
 * It is exact because a best path either bends at no subgoal, and then the goal is in sight of the
 * start, or runs through the graph. A start in water is handed over to A*. */
#include "solvers/fast/prepared/hubs.h"
#include "solvers/fast/prepared/landmarks.h"

typedef struct atlas {
    mb_subgoals graph;
    mb_hubs hubs;
    const mb_bearings *bearings; /* NULL if there are hubs */
} atlas;

static void *prepare(mb_search *search, mb_arena *keep)
{
    atlas *map = mb_allocate_zeroed(keep, 1, sizeof *map);
    if (!map || !mb_find_subgoals(search, keep, &map->graph))
        return NULL;
    if (mb_label_hubs(search, keep, &map->graph, &map->hubs))
        return map;
    map->bearings = map->graph.count > 0 ? mb_take_bearings(search, keep, &map->graph) : NULL;
    return map->bearings ? map : NULL;
}

static mb_terminal terminal_at(const mb_search *search, const mb_subgoals *graph, mb_cell cell)
{
    mb_terminal end = {mb_point_of(&graph->grid, cell), {.arena = search->arena}};
    if (mb_bit(graph->plain.open, cell))
        mb_link_tile(graph, end.at, &end.nodes);
    else
        mb_push(&end.nodes, graph->node_at[cell]);
    return end;
}

static void report_path(mb_search *search, const mb_subgoals *graph, const mb_stack *nodes)
{
    mb_stack cells = {.arena = search->arena};
    mb_push(&cells, search->maze->start);
    for (size_t i = 0; i < nodes->size; i++)
        mb_push(&cells, mb_cell_at(&graph->grid, graph->points[nodes->items[i]]));
    mb_push(&cells, search->maze->goal);
    mb_report_legs(search, &cells);
}

static mb_cost find_cost(mb_search *search, const atlas *map, mb_stack *nodes)
{
    const mb_maze *maze = search->maze;
    const mb_subgoals *graph = &map->graph;
    const mb_point start = mb_point_of(&maze->grid, maze->start),
                   goal = mb_point_of(&maze->grid, maze->goal);
    if (mb_is_in_sight(graph, start, goal))
        return mb_octile_between(start, goal);
    const mb_terminal ends[] = {terminal_at(search, graph, maze->start),
                                terminal_at(search, graph, maze->goal)};
    if (ends[0].nodes.size == 0 || ends[1].nodes.size == 0)
        return MB_INFINITE;
    return map->bearings ? mb_steer_by_landmarks(search, graph, map->bearings, ends, nodes)
                         : mb_meet_at_hub(search, graph, &map->hubs, ends, nodes);
}

static void solve(mb_search *search)
{
    const atlas *map = search->prepared;
    mb_stack nodes = {.arena = search->arena};
    const mb_cost cost = mb_solve_in_water(search) ? MB_INFINITE : find_cost(search, map, &nodes);
    if (cost == MB_INFINITE)
        return;
    mb_report_cost(search, cost);
    if (search->request.want_path)
        report_path(search, &map->graph, &nodes);
}

const mb_solver mb_solver_fast_prepared = {
    .interface = MB_SOLVER_INTERFACE,
    .name = "fast-prepared",
    .summary = "the tuned solver for many queries on one map",
    .rules = MB_UNDER(MB_OCTILE),
    .prepare = prepare,
    .solve = solve,
};
