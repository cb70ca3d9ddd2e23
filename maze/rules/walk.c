/* Walking from cell to cell: grid4 and octile. A state is a cell. Water makes the graph directed:
 * from floor it counts as wall, while from water both water and floor can be entered. */
#include "maze/rules/rules.h"

static bool is_water(const mb_grid *grid, mb_cell cell)
{
    return grid->water && mb_bit(grid->water, cell);
}

/* Bit d is set if a step from `cell` in direction d is legal. */
static uint32_t legal_steps(const mb_maze *maze, mb_cell cell)
{
    const mb_grid *grid = &maze->grid;
    const bool swims = is_water(grid, cell);
    uint32_t free = 0;
    for (uint32_t direction = 0; direction < maze->rules->directions; direction++) {
        const mb_cell next = cell + mb_cell_offset(grid, direction);
        free |= (uint32_t)(mb_bit(grid->open, next) | (swims && is_water(grid, next))) << direction;
    }
    const uint32_t straight = free % 16, free_corners = straight & (straight >> 1 | straight << 3);
    return straight | (free & free_corners << 4);
}

static mb_cost step_cost(const mb_maze *maze, uint32_t direction)
{
    if (maze->rules->directions == 4)
        return 1;
    return direction < 4 ? MB_OCTILE_STRAIGHT : MB_OCTILE_DIAGONAL;
}

static size_t successors(const mb_maze *maze, mb_state state, mb_edge *edges)
{
    const uint32_t legal = legal_steps(maze, state);
    size_t count = 0;
    for (uint32_t direction = 0; direction < maze->rules->directions; direction++) {
        edges[count] =
            (mb_edge){state + mb_cell_offset(&maze->grid, direction), step_cost(maze, direction)};
        count += legal >> direction & 1;
    }
    return count;
}

static size_t predecessors(const mb_maze *maze, mb_state state, mb_edge *edges)
{
    if (!maze->grid.water)
        return successors(maze, state, edges);
    size_t count = 0;
    for (uint32_t direction = 0; direction < maze->rules->directions; direction++) {
        const mb_cell from = state - mb_cell_offset(&maze->grid, direction);
        const bool is_tile = mb_bit(maze->grid.open, from) || is_water(&maze->grid, from);
        if (is_tile && legal_steps(maze, from) >> direction & 1)
            edges[count++] = (mb_edge){from, step_cost(maze, direction)};
    }
    return count;
}

static mb_cost grid4_heuristic(const mb_maze *maze, mb_state state)
{
    return mb_manhattan(mb_way_to_goal(maze, state));
}

static mb_cost octile_heuristic(const mb_maze *maze, mb_state state)
{
    return mb_octile_distance(mb_way_to_goal(maze, state));
}

/* The step costs solve Pell's equation D * D = 2 * S * S - 1, so -D is the inverse of D modulo S,
 * and that recovers how many steps of each kind a cost is made of. */
static mb_figures octile_figures(mb_cost cost)
{
    const mb_cost s = MB_OCTILE_STRAIGHT, d = MB_OCTILE_DIAGONAL;
    const mb_cost diagonals = (s - cost % s) * d % s;
    double length = (double)cost / (double)s; /* for a claimed cost that no path has */
    if (diagonals * d <= cost) {
        const mb_cost straights = (cost - diagonals * d) / s;
        length = (double)straights + (double)diagonals * 1.4142135623730951;
    }
    return (mb_figures){1, {{.name = "length", .real = length}}};
}

const mb_rules mb_rules_grid4 = {
    .id = MB_GRID4,
    .name = "grid4",
    .summary = "four directions, a step costs 1",
    .floor = '.',
    .directions = 4,
    .reads_maps = true,
    .successors = successors,
    .predecessors = predecessors,
    .heuristic = grid4_heuristic,
    .figures = mb_plain_cost,
};

const mb_rules mb_rules_octile = {
    .id = MB_OCTILE,
    .name = "octile",
    .summary = "eight directions, a diagonal costs sqrt 2 and cuts no corner (Moving AI)",
    .floor = '.',
    .directions = 8,
    .reads_maps = true,
    .successors = successors,
    .predecessors = predecessors,
    .heuristic = octile_heuristic,
    .figures = octile_figures,
};
