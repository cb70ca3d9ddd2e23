/* One number serves as both width and height, so part of an oblong maze is out of bounds. */
#include "solvers/flawed/flawed.h"

static void solve(mb_search *search)
{
    mb_maze maze = *search->maze;
    const int32_t side = MB_MIN(maze.grid.width, maze.grid.height); /* the flaw */
    maze.grid.open = mb_grid_plane(&maze.grid, search->arena);
    if (!maze.grid.open)
        return;
    for (mb_point at = {0, 0}; at.y < side; at.y++)
        for (at.x = 0; at.x < side; at.x++)
            if (mb_tile_at(&search->maze->grid, at) != MB_WALL)
                mb_set_bit(maze.grid.open, mb_cell_at(&maze.grid, at));
    if (!mb_has_end_in_wall(&maze))
        mb_solve_instead(search, &maze);
}

const mb_mistake mb_mistake_square_grid = {
    .solver.interface = MB_SOLVER_INTERFACE,
    .solver.name = "flawed-square-grid",
    .solver.summary = "the grid is taken to be square",
    .solver.rules = MB_UNDER(MB_REINDEER),
    .solver.counts_tiles = true,
    .solver.fix = "Keep the width and the height apart, in every bounds check and index.\n"
                  "Check too that rows and columns are not swapped anywhere.",
    .solver.solve = solve,
};
