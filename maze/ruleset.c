/* What follows from a rule set's tables. */
#include "maze/ruleset.h"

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

uint32_t mb_variable_of(const mb_ruleset *rules, mb_pose pose, size_t variable)
{
    uint32_t packed = pose.heading;
    for (size_t i = 0; i < variable; i++)
        packed >>= rules->variables[i].bits;
    return packed % (1U << rules->variables[variable].bits);
}

bool mb_passes_goal_test(const mb_maze *maze, mb_state state)
{
    const mb_ruleset *rules = mb_ruleset_of(maze->rules);
    return rules->is_goal ? rules->is_goal(maze, state) : mb_state_cell(maze, state) == maze->goal;
}

mb_state_range mb_goal_candidates(const mb_maze *maze)
{
    if (mb_ruleset_of(maze->rules)->is_goal)
        return (mb_state_range){0, (mb_state)mb_state_count(maze)};
    return (mb_state_range){mb_first_state(maze, maze->goal), mb_first_state(maze, maze->goal + 1)};
}
