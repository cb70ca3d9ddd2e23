/* The tuned solver for many queries on one map. It reduces the map to its subgoals, and gives those
 * hub labels if they fit, or else landmarks. A query joins its two ends to the subgoals in their
 * sight.
 *
 * It is exact because a best path either bends at no subgoal, and then the goal is in sight of the
 * start, or runs through the graph. A start in water is handed over to A*, and a short query
 * on a vast plain to the unprepared search, which looks less far. */
#include "solvers/fast/fast.h"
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

/* Hub labels cost time for each node at an end, so they get jump points. The landmarks' bound needs
 * the goal's true distance from each, which only its links give. */
static bool join_end(const atlas *map, mb_terminal *end, uint32_t reach)
{
    const mb_cell cell = mb_cell_at(&map->graph.grid, end->at);
    if (!mb_bit(map->graph.plain.open, cell))
        mb_push(&end->nodes, map->graph.node_at[cell]);
    else if (map->bearings)
        mb_link_tile(&map->graph, end->at, &end->nodes);
    else
        return mb_find_jump_points(&map->graph, end->at, reach, &end->nodes);
    return true;
}

/* The last leg was found from the goal, so its diagonal steps come last. */
static void report_path(mb_search *search, const mb_subgoals *graph, const mb_stack *nodes)
{
    const mb_grid *grid = &graph->grid;
    mb_stack cells = {.arena = search->arena};
    mb_push(&cells, search->maze->start);
    for (size_t i = 0; i < nodes->size; i++)
        mb_push(&cells, mb_cell_at(grid, graph->points[nodes->items[i]]));
    if (nodes->size > 0)
        mb_push(&cells,
                mb_cell_at(grid, mb_bend_between(mb_point_of(grid, search->maze->goal),
                                                 graph->points[nodes->items[nodes->size - 1]])));
    mb_push(&cells, search->maze->goal);
    mb_report_legs(search, &cells);
}

static mb_cost cost_through_graph(mb_search *search, const atlas *map, const mb_terminal ends[2],
                                  mb_stack *nodes)
{
    const mb_subgoals *graph = &map->graph;
    const mb_point start = ends[0].at, goal = ends[1].at;
    if (map->bearings)
        return ends[0].nodes.size > 0 && ends[1].nodes.size > 0
                   ? mb_steer_by_landmarks(search, graph, map->bearings, ends, nodes)
                   : MB_INFINITE;

    mb_cost best = mb_meet_at_hub(search, graph, &map->hubs, ends, nodes);
    /* The goal may have one of the start's nodes in sight, with no jump point of its own between.
     */
    for (size_t i = 0; i < ends[0].nodes.size; i++) {
        const uint32_t node = ends[0].nodes.items[i];
        const mb_cost cost = mb_link_cost(graph, start, node) + mb_link_cost(graph, goal, node);
        if (cost < best && mb_is_in_sight(graph, goal, graph->points[node])) {
            best = cost;
            nodes->size = 0;
            mb_push(nodes, node);
        }
    }
    return best;
}

static void solve(mb_search *search)
{
    const atlas *map = search->prepared;
    const mb_maze *maze = search->maze;
    if (mb_solve_in_water(search))
        return;
    const mb_point start = mb_point_of(&maze->grid, maze->start),
                   goal = mb_point_of(&maze->grid, maze->goal);
    mb_terminal ends[] = {{start, {search->arena}}, {goal, {search->arena}}};
    mb_stack nodes = {.arena = search->arena};
    mb_cost cost = mb_octile_between(start, goal);
    if (!mb_is_in_sight(&map->graph, start, goal)) {
        const uint32_t reach = mb_reach_for(start, goal);
        if (!join_end(map, &ends[0], reach) || !join_end(map, &ends[1], reach)) {
            mb_fast_octile(search);
            return;
        }
        cost = cost_through_graph(search, map, ends, &nodes);
    }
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
