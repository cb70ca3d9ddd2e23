/* What follows from a rule set's tables. */
#include "maze/ruleset.h"

#include "maze/base/bits.h"
#include "maze/graph.h"
#include "maze/release_1.h"

void mb_put_under(mb_maze *maze, const mb_ruleset *rules)
{
    maze->rules = mb_core_for_mazes(rules);
    if (rules->apply_settings)
        rules->apply_settings(rules, maze);
}

const mb_tile_kind *mb_kind_of_tile(const mb_ruleset *rules, mb_tile tile)
{
    for (const mb_tile_kind *kind = rules->tiles; kind < rules->tiles + rules->tile_count; kind++)
        if (kind->tile == tile)
            return kind;
    return NULL;
}

const mb_tile_kind *mb_kind_of_character(const mb_ruleset *rules, uint32_t character)
{
    for (const mb_tile_kind *kind = rules->tiles; kind < rules->tiles + rules->tile_count; kind++)
        if ((uint32_t)kind->character == character && !kind->is_map_only)
            return kind;
    return NULL;
}

int32_t mb_variable_of(const mb_maze *maze, mb_state state, size_t variable)
{
    if (mb_graph_of(maze))
        return mb_variables_of(mb_graph_of(maze), state)[variable];
    const mb_variable *variables = mb_ruleset_of(maze->rules)->variables;
    uint32_t packed = mb_pose_of_state(maze, state).heading;
    for (size_t i = 0; i < variable; i++)
        packed >>= variables[i].bits;
    return (int32_t)(packed % (1U << variables[variable].bits));
}

bool mb_is_link(const mb_maze *maze, mb_state state)
{
    const mb_graph *graph = mb_graph_of(maze);
    return graph && (state >= graph->node_count || graph->nodes[state].is_link);
}

bool mb_is_within_horizon(const mb_maze *maze, mb_cost cost)
{
    const mb_graph *graph = mb_graph_of(maze);
    return !graph || graph->horizon == MB_INFINITE || cost < graph->horizon;
}

mb_point mb_in_world(const mb_maze *maze, mb_point on_grid)
{
    const mb_point origin = mb_graph_of(maze) ? mb_graph_of(maze)->origin : (mb_point){0, 0};
    return (mb_point){origin.x + on_grid.x, origin.y + on_grid.y};
}

bool mb_passes_goal_test(const mb_maze *maze, mb_state state)
{
    const mb_ruleset *rules = mb_ruleset_of(maze->rules);
    return rules->is_goal ? rules->is_goal(maze, state) : mb_state_cell(maze, state) == maze->goal;
}

mb_state_range mb_goal_candidates(const mb_maze *maze)
{
    if (mb_graph_of(maze))
        return mb_graph_of(maze)->goals;
    if (mb_ruleset_of(maze->rules)->is_goal)
        return (mb_state_range){0, (mb_state)mb_state_count(maze)};
    return (mb_state_range){mb_first_state(maze, maze->goal), mb_first_state(maze, maze->goal + 1)};
}

/* A multiple of 64, and no fewer than the cells, so a bit for each state will do for either. */
size_t mb_other_state_count(const mb_maze *maze)
{
    const size_t dense = mb_cell_count(&maze->grid) << maze->rules->heading_bits;
    return mb_graph_of(maze) ? MB_MAX(dense, 64 * mb_words_for(mb_graph_of(maze)->node_count))
                             : dense;
}

mb_cell mb_other_state_cell(const mb_maze *maze, mb_state state)
{
    const mb_graph *graph = mb_graph_of(maze);
    return graph ? graph->nodes[state < graph->node_count ? state : 0].cell
                 : state >> maze->rules->heading_bits;
}

mb_state mb_other_start_state(const mb_maze *maze)
{
    return mb_graph_of(maze) ? MB_FIRST_STATE : mb_state_of_pose(maze, mb_start_pose(maze));
}

size_t mb_other_max_predecessors(const mb_maze *maze)
{
    enum { USUAL = 16 };
    if (mb_graph_of(maze))
        return MB_MAX(mb_with_inward_arcs(maze)->most_inward, USUAL);
    return USUAL + (maze->rules->slides ? (size_t)(maze->grid.width + maze->grid.height) : 0);
}

mb_state mb_state_of_pose(const mb_maze *maze, mb_pose pose)
{
    return (mb_graph_of(maze) ? 0 : mb_first_state(maze, mb_cell_at(&maze->grid, pose.at))) +
           pose.heading;
}

mb_pose mb_pose_of_state(const mb_maze *maze, mb_state state)
{
    const mb_state first = mb_graph_of(maze) ? 0 : mb_first_state(maze, mb_state_cell(maze, state));
    return (mb_pose){mb_state_point(maze, state), state - first};
}
