/* A rule set for the tests alone, which shows that one file and a line in the registry are enough.
 *
 * A chess knight leaps from S, and may land on a wall up to `walls` times. It has arrived when it
 * stands on open ground on E or beside it. A state is a cell and the count of walls landed on. */
#include "maze/rules/promises.h"
#include "maze/rules/rules.h"

enum { WALL_BITS = 2, MOST_WALLS = (1 << WALL_BITS) - 1 };

static const mb_move leaps[] = {
    {"ese", {2, 1}, '>'},   {"sse", {1, 2}, 'v'},   {"ssw", {-1, 2}, 'v'}, {"wsw", {-2, 1}, '<'},
    {"wnw", {-2, -1}, '<'}, {"nnw", {-1, -2}, '^'}, {"nne", {1, -2}, '^'}, {"ene", {2, -1}, '>'},
};

static uint64_t walls_allowed(const mb_maze *maze)
{
    return mb_ruleset_of(maze->rules)->settings[0].value;
}

static uint32_t is_wall(const mb_maze *maze, mb_cell cell)
{
    return !mb_bit(maze->grid.open, cell);
}

/* The state graph. Leaps come in opposite pairs, so it serves backwards too. */

static size_t neighbours(const mb_maze *maze, mb_state state, bool backwards, mb_edge *edges)
{
    const mb_cell here = mb_state_cell(maze, state);
    const mb_point at = mb_state_point(maze, state);
    size_t count = 0;
    for (const mb_move *leap = leaps; leap < leaps + MB_COUNT(leaps); leap++) {
        const mb_point other = {at.x + leap->step.x, at.y + leap->step.y};
        if (!mb_inside(&maze->grid, other))
            continue;
        const mb_cell there = mb_cell_at(&maze->grid, other);
        const uint32_t walls = backwards ? (state & MOST_WALLS) - is_wall(maze, here)
                                         : (state & MOST_WALLS) + is_wall(maze, there);
        if (walls <= walls_allowed(maze))
            edges[count++] = (mb_edge){mb_first_state(maze, there) + walls, 1};
    }
    return count;
}

static size_t successors(const mb_maze *maze, mb_state state, mb_edge *edges)
{
    return neighbours(maze, state, false, edges);
}

static size_t predecessors(const mb_maze *maze, mb_state state, mb_edge *edges)
{
    return neighbours(maze, state, true, edges);
}

static mb_cost steps_to_goal(const mb_maze *maze, mb_state state)
{
    return mb_manhattan(mb_way_to_goal(maze, mb_state_cell(maze, state)));
}

static bool is_goal(const mb_maze *maze, mb_state state)
{
    return steps_to_goal(maze, state) <= 1 && !is_wall(maze, mb_state_cell(maze, state));
}

/* A leap covers three steps, and the last step need not be taken. */
static mb_cost heuristic(const mb_maze *maze, mb_state state)
{
    return (steps_to_goal(maze, state) + 1) / 3;
}

static mb_repeated_move leap_between(mb_point from, mb_point to)
{
    for (size_t i = 0; i < MB_COUNT(leaps); i++)
        if (mb_same_point(leaps[i].step, (mb_point){to.x - from.x, to.y - from.y}))
            return (mb_repeated_move){(uint8_t)i, 1};
    return (mb_repeated_move){MB_NO_MOVE, !mb_same_point(from, to)};
}

/* The referee's reading. */

static mb_cost plain_move(const mb_maze *maze, mb_pose *pose, uint32_t move)
{
    const mb_point next = {pose->at.x + leaps[move].step.x, pose->at.y + leaps[move].step.y};
    const uint32_t walls = pose->heading + (mb_tile_at(&maze->grid, next) == MB_WALL);
    if (!mb_inside(&maze->grid, next) || walls > walls_allowed(maze))
        return MB_INFINITE;
    *pose = (mb_pose){next, walls};
    return 1;
}

static bool plain_is_goal(const mb_maze *maze, mb_pose pose)
{
    const mb_point end = mb_point_of(&maze->grid, maze->goal);
    return abs(pose.at.x - end.x) + abs(pose.at.y - end.y) <= 1 &&
           mb_tile_at(&maze->grid, pose.at) != MB_WALL;
}

/* Test mazes. Dense walls make it matter how many the knight has landed on. */

static mb_maze_shape fair_maze(uint64_t index, mb_random *random)
{
    mb_maze_shape shape = {.width = 9 + 2 * (int32_t)(index % 7)};
    shape.height = mb_random_between(random, 5, 21);
    return shape;
}

static mb_maze_shape trial_maze(int32_t index)
{
    return (mb_maze_shape){7 + 2 * index, 7 + 2 * index};
}

static const mb_tile_kind tiles[] = {
    {'.', MB_FLOOR, 0xf0d9b5, .simpler = '#'},
    {'#', MB_WALL, 0xb58863},
};

static const mb_variable variables[] = {{"walls", WALL_BITS}};
static const mb_plain_rules plain = {plain_move, .is_goal = plain_is_goal};
static const mb_promise *const promises[] = {&mb_promise_walled, NULL};
static const mb_testing testing = {promises, "perfect", fair_maze, trial_maze};

const mb_ruleset mb_rules_knight = {
    .core.id = MB_OTHER_RULES,
    .core.name = "knight",
    .core.summary = "a knight leaps to E or beside it, and may land on a few walls",
    .core.floor = '.',
    .core.heading_bits = WALL_BITS,
    .core.directions = MB_COUNT(leaps),
    .core.has_tiles = true,
    .core.successors = successors,
    .core.predecessors = predecessors,
    .core.heuristic = heuristic,
    .core.figures = mb_plain_cost,
    .is_goal = is_goal,
    .tiles = tiles,
    .tile_count = MB_COUNT(tiles),
    .moves = leaps,
    .moves_between = leap_between,
    .variables = variables,
    .variable_count = MB_COUNT(variables),
    .plain = &plain,
    .settings = {{"walls", "the walls that the knight may land on", 1, MOST_WALLS}},
    .cost_of_figures = mb_cost_of_plain,
    .testing = &testing,
    .shrinking = {.least_side = 5, .most_side = 9, .side_step = 1, .small_area = 7 * 7},
};
