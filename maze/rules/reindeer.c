/* Advent of Code 2024, day 16. A state is a cell and a heading. An edge is a step together with
 * the turn before it, so no state stands for turning on the spot.
 *
 * Only the start state may reverse. Anywhere else a U-turn leads back to the cell just left, two
 * steps dearer than any turn there, so it lies on no best path. */
#include "maze/base/limits.h"
#include "maze/referee/readings.h"
#include "maze/rules/rules.h"

static mb_cost move_cost(const mb_maze *maze, uint32_t before, uint32_t after)
{
    static const mb_cost quarter_turns[] = {0, 1, 2, 1};
    return 1 + quarter_turns[(after - before) % 4] * maze->turn_cost;
}

static size_t successors(const mb_maze *maze, mb_state state, mb_edge *edges)
{
    const uint32_t behind = state == mb_start_state(maze) ? 4 : (state + 2) % 4;
    size_t count = 0;
    for (uint32_t heading = 0; heading < 4; heading++) {
        const mb_cell next = state / 4 + mb_cell_offset(&maze->grid, heading);
        edges[count] = (mb_edge){4 * next + heading, move_cost(maze, state % 4, heading)};
        count += mb_bit(maze->grid.open, next) & (heading != behind);
    }
    return count;
}

static size_t predecessors(const mb_maze *maze, mb_state state, mb_edge *edges)
{
    const mb_cell previous = state / 4 - mb_cell_offset(&maze->grid, state % 4);
    if (!mb_bit(maze->grid.open, previous))
        return 0;
    size_t count = 0;
    for (uint32_t heading = 0; heading < 4; heading++) {
        const mb_state from = 4 * previous + heading;
        edges[count] = (mb_edge){from, move_cost(maze, heading, state % 4)};
        count += heading != (state + 2) % 4 || from == mb_start_state(maze);
    }
    return count;
}

/* The exact cost if there were no walls. */
static mb_cost heuristic(const mb_maze *maze, mb_state state)
{
    const mb_point way = mb_way_to_goal(maze, state / 4);
    const mb_point ahead = mb_step((mb_point){0, 0}, state % 4);
    const bool is_behind = way.x * ahead.x + way.y * ahead.y < 0;
    const bool is_aside = way.x * ahead.y != way.y * ahead.x;
    return mb_manhattan(way) + (is_behind ? 2 : (mb_cost)is_aside) * maze->turn_cost;
}

enum { TURN_COST, FACING };

static void apply_settings(const mb_ruleset *rules, mb_maze *maze)
{
    maze->turn_cost = rules->settings[TURN_COST].value;
    maze->facing = (mb_direction)rules->settings[FACING].value;
}

static mb_cost turn_cost(const mb_maze *maze)
{
    return maze->turn_cost;
}

static const mb_tile_kind tiles[] = {
    {'.', MB_FLOOR, MB_FLOOR_INK, .simpler = '#'},
    {'#', MB_WALL, MB_WALL_INK},
};

static const char *const headings[] = {"east", "south", "west", "north", "right",
                                       "down", "left",  "up",   NULL};
static const mb_variable variables[] = {{"heading", 2, headings}};

const mb_ruleset mb_rules_reindeer = {
    .core.id = MB_REINDEER,
    .core.name = "reindeer",
    .core.summary = "a step costs 1 and a quarter turn 1000 (Advent of Code 2024, day 16)",
    .core.floor = '.',
    .core.heading_bits = 2,
    .core.directions = 4,
    .core.has_tiles = true,
    .core.successors = successors,
    .core.predecessors = predecessors,
    .core.heuristic = heuristic,
    .core.figures = mb_plain_cost,
    .tiles = tiles,
    .tile_count = MB_COUNT(tiles),
    .moves = mb_compass_moves,
    .moves_between = mb_steps_between,
    .variables = variables,
    .variable_count = MB_COUNT(variables),
    .plain = &mb_plain_reindeer,
    .settings[TURN_COST] = {"turn-cost", "the cost of a quarter turn", MB_DEFAULT_TURN_COST,
                            MB_MAX_TURN_COST},
    .settings[FACING] = {"facing", "the heading at the start", MB_EAST, MB_NORTH, headings},
    .apply_settings = apply_settings,
    .cost_of_figures = mb_cost_of_plain,
    .penalty = turn_cost,
    .testing = &mb_day16_testing,
    .shrinking = {.least_side = 5, .most_side = 17, .side_step = 2, .small_area = 11 * 11},
};
