#include "harness/check/promises.h"

uint32_t promises_made(const mb_rules *rules)
{
    return rules->slides ? 0 : SOLVABLE | SQUARE | ODD_SIDES | WALLED | POSTS | NODES | CORNERS;
}

static uint32_t broken_by_tile(const mb_grid *grid, mb_point at)
{
    const bool is_edge =
        at.x == 0 || at.y == 0 || at.x == grid->width - 1 || at.y == grid->height - 1;
    if (mb_tile_at(grid, at) == MB_WALL)
        return at.x % 2 == 1 && at.y % 2 == 1 && !is_edge ? NODES : 0;
    return (is_edge ? WALLED : 0U) | (at.x % 2 == 0 && at.y % 2 == 0 ? POSTS : 0U);
}

uint32_t promises_kept(const query *asked)
{
    const mb_maze *maze = &asked->maze;
    const mb_grid *grid = &maze->grid;
    uint32_t broken = 0;
    broken |= asked->truth.cost == MB_INFINITE ? SOLVABLE : 0U;
    broken |= grid->width != grid->height ? SQUARE : 0U;
    broken |= grid->width % 2 == 0 || grid->height % 2 == 0 ? ODD_SIDES : 0U;
    if (maze->start != mb_cell_at(grid, (mb_point){1, grid->height - 2}) ||
        maze->goal != mb_cell_at(grid, (mb_point){grid->width - 2, 1}))
        broken |= CORNERS;
    for (mb_point at = {0, 0}; at.y < grid->height; at.y++)
        for (at.x = 0; at.x < grid->width; at.x++)
            broken |= broken_by_tile(grid, at);
    return promises_made(maze->rules) & ~broken;
}

const char *broken_promises_text(mb_arena *arena, uint32_t broken)
{
    static const struct {
        uint32_t promises;
        const char *breach;
    } breaches[] = {
        {SOLVABLE, "has no path"},
        {SQUARE, "is not square"},
        {ODD_SIDES, "has an even side"},
        {WALLED, "is not walled all round"},
        {POSTS | NODES, "is off the lattice"},
        {CORNERS, "has S or E away from its corner"},
    };
    strings parts = {0};
    for (size_t i = 0; i < MB_COUNT(breaches); i++)
        if (broken & breaches[i].promises)
            PUSH(arena, parts, breaches[i].breach);
    return join(arena, parts, ", ");
}
