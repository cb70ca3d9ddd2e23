/* Advent of Code 2024, day 16. A state is a cell and a heading. An edge is a step together with
 * the turn before it, so no state stands for turning on the spot.
 *
 * Only the start state may reverse. Anywhere else a U-turn leads back to the cell just left, two
 * steps dearer than any turn there, so it lies on no best path. */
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

const mb_rules mb_rules_reindeer = {
    .id = MB_REINDEER,
    .name = "reindeer",
    .summary = "a step costs 1 and a quarter turn 1000 (Advent of Code 2024, day 16)",
    .floor = '.',
    .heading_bits = 2,
    .directions = 4,
    .has_tiles = true,
    .successors = successors,
    .predecessors = predecessors,
    .heuristic = heuristic,
    .figures = mb_plain_cost,
};
