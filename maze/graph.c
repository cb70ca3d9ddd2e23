#include "maze/graph.h"

#include "maze/rules/rules.h"

static const mb_graph *graph_of(const mb_maze *maze)
{
    return mb_weights_of(&maze->grid)->graph;
}

/* A counting sort of the arcs by the state that they lead to. */
static void list_inward_arcs(mb_graph *graph)
{
    memset(graph->first_inward, 0, (graph->node_count + 2) * sizeof *graph->first_inward);
    uint32_t *ends = graph->first_inward + 1;
    graph->has_inward = true;
    for (const mb_arc *arc = graph->arcs; arc < graph->arcs + graph->arc_count; arc++)
        ends[arc->state + 1]++;
    for (mb_state state = 0; state < graph->node_count; state++) {
        graph->most_inward = MB_MAX(graph->most_inward, ends[state + 1]);
        ends[state + 1] += ends[state];
    }
    for (mb_state from = 0; from < graph->node_count; from++)
        for (const mb_arc *arc = mb_first_arc(graph, from); arc < mb_end_of_arcs(graph, from);
             arc++)
            graph->inward[ends[arc->state]++] =
                (mb_arc){from & MB_STATE_MASK, arc->move, arc->cost};
}

const mb_graph *mb_with_inward_arcs(const mb_maze *maze)
{
    mb_graph *graph = mb_weights_of(&maze->grid)->graph;
    if (!graph->has_inward)
        list_inward_arcs(graph);
    return graph;
}

bool mb_adopt_graph(const mb_grid *grid, mb_graph *graph, mb_arena *arena)
{
    graph->first_inward = mb_allocate(arena, graph->node_count + 2, sizeof(uint32_t));
    graph->inward = mb_allocate(arena, graph->arc_count, sizeof *graph->inward);
    if (!graph->first_inward || !graph->inward)
        return false;
    graph->most_inward = 0;
    graph->has_inward = false;
    graph->goals = (mb_state_range){0};
    for (mb_state state = 0; state < graph->node_count; state++)
        if (graph->nodes[state].is_goal)
            graph->goals =
                (mb_state_range){graph->goals.first ? graph->goals.first : state, state + 1};
    mb_weights_of(grid)->graph = graph;
    return true;
}

enum { ARRAYS = 4 };

/* The grid's plane with its weights, the nodes, the arcs and the values. */
static void measure_arrays(const mb_grid *grid, const mb_graph *graph, size_t sizes[ARRAYS])
{
    sizes[0] = mb_weighted_size(grid, sizeof(mb_value));
    sizes[1] = graph->node_count * sizeof(mb_node);
    sizes[2] = graph->arc_count * sizeof(mb_arc);
    sizes[3] =
        (size_t)graph->node_count * (MB_COORDINATES + graph->variable_count) * sizeof(int32_t);
}

size_t mb_pack_graph(const mb_maze *maze, char *bytes)
{
    const mb_graph *graph = graph_of(maze);
    const void *const parts[] = {graph, maze->grid.open, graph->nodes, graph->arcs, graph->values};
    size_t sizes[1 + ARRAYS] = {sizeof *graph}, length = 0;
    measure_arrays(&maze->grid, graph, sizes + 1);
    for (size_t i = 0; i < MB_COUNT(parts); length += sizes[i++])
        if (bytes)
            memcpy(bytes + length, parts[i], sizes[i]);
    return length;
}

bool mb_unpack_graph(mb_grid *grid, const char *bytes, mb_arena *arena)
{
    mb_graph *graph = mb_allocate(arena, 1, sizeof *graph);
    if (!graph)
        return false;
    memcpy(graph, bytes, sizeof *graph);
    bytes += sizeof *graph;
    void *arrays[ARRAYS];
    size_t sizes[ARRAYS];
    measure_arrays(grid, graph, sizes);
    for (size_t i = 0; i < ARRAYS; bytes += sizes[i++]) {
        arrays[i] = mb_allocate(arena, sizes[i], 1);
        if (!arrays[i])
            return false;
        memcpy(arrays[i], bytes, sizes[i]);
    }
    grid->open = arrays[0];
    graph->nodes = arrays[1];
    graph->arcs = arrays[2];
    graph->values = arrays[3];
    graph->arrivals = NULL; /* which only the referee needs */
    mb_weights_of(grid)->text = NULL;
    if (!mb_adopt_graph(grid, graph, arena))
        return false;
    list_inward_arcs(graph); /* now, and not while a solver is timed */
    return true;
}

uint8_t mb_move_between(const mb_graph *graph, mb_state from, mb_state to)
{
    const mb_arc *best = NULL;
    if (from >= graph->node_count)
        return MB_NO_MOVE;
    for (const mb_arc *arc = mb_first_arc(graph, from); arc < mb_end_of_arcs(graph, from); arc++)
        if (arc->state == to && (!best || arc->cost < best->cost))
            best = arc;
    return best ? best->move : MB_NO_MOVE;
}

static size_t as_edges(const mb_arc *arcs, const mb_arc *end, mb_edge *edges)
{
    for (const mb_arc *arc = arcs; arc < end; arc++)
        *edges++ = (mb_edge){arc->state, arc->cost};
    return (size_t)(end - arcs);
}

static size_t successors(const mb_maze *maze, mb_state state, mb_edge *edges)
{
    return as_edges(mb_first_arc(graph_of(maze), state), mb_end_of_arcs(graph_of(maze), state),
                    edges);
}

static size_t predecessors(const mb_maze *maze, mb_state state, mb_edge *edges)
{
    const mb_graph *graph = mb_with_inward_arcs(maze);
    return as_edges(graph->inward + graph->first_inward[state],
                    graph->inward + graph->first_inward[state + 1], edges);
}

static mb_cost heuristic(const mb_maze *maze, mb_state state)
{
    return graph_of(maze)->nodes[state].estimate;
}

static bool is_goal(const mb_maze *maze, mb_state state)
{
    return state < graph_of(maze)->node_count && graph_of(maze)->nodes[state].is_goal;
}

/* There is only one statement of these rules, so the referee reads the same graph. A pose's heading
 * is its state. */

static mb_pose pose_after(const mb_maze *maze, const mb_arc *arc)
{
    return (mb_pose){mb_point_of(&maze->grid, graph_of(maze)->nodes[arc->state].cell), arc->state};
}

static mb_cost plain_move(const mb_maze *maze, mb_pose *pose, uint32_t move)
{
    const mb_arc *const end = mb_end_of_arcs(graph_of(maze), pose->heading);
    for (const mb_arc *arc = mb_first_arc(graph_of(maze), pose->heading); arc < end; arc++)
        if (arc->move == move) {
            *pose = pose_after(maze, arc);
            return arc->cost;
        }
    return MB_INFINITE;
}

static size_t plain_moves(const mb_maze *maze, void *notes, mb_pose from, mb_move_result *results)
{
    (void)notes;
    const mb_arc *const first = mb_first_arc(graph_of(maze), from.heading);
    const mb_arc *const end = mb_end_of_arcs(graph_of(maze), from.heading);
    for (const mb_arc *arc = first; arc < end; arc++)
        *results++ = (mb_move_result){pose_after(maze, arc), arc->cost};
    return (size_t)(end - first);
}

static bool plain_is_goal(const mb_maze *maze, mb_pose pose)
{
    return is_goal(maze, pose.heading);
}

static bool knows_moves(const mb_maze *maze, mb_pose pose, mb_cost so_far)
{
    const mb_graph *graph = graph_of(maze);
    return !graph->nodes[pose.heading].is_unlisted &&
           (!graph->arrivals || graph->arrivals[pose.heading] == so_far);
}

static const mb_plain_rules plain = {plain_move, plain_moves, plain_is_goal,
                                     .knows_moves = knows_moves};

static const mb_tile_kind tiles[] = {{'.', MB_FLOOR, MB_FLOOR_INK}, {'#', MB_WALL, MB_WALL_INK}};

const mb_ruleset mb_rules_listed = {
    .core.id = MB_OTHER_RULES,
    .core.successors = successors,
    .core.predecessors = predecessors,
    .core.heuristic = heuristic,
    .core.figures = mb_plain_cost,
    .is_goal = is_goal,
    .tiles = tiles,
    .tile_count = MB_COUNT(tiles),
    .plain = &plain,
    .cost_of_figures = mb_cost_of_plain,
    .shrinking = {.least_side = 2, .most_side = 8, .side_step = 1, .small_area = 6 * 6},
};
