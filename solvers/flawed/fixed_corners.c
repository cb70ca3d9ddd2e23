/* "S is bottom left and E is top right." So they are in every real input, and nowhere else. */
#include "solvers/flawed/flawed.h"

static void solve(mb_search *search)
{
    mb_maze maze = *search->maze;
    if (maze.grid.width < 3 || maze.grid.height < 3)
        return;
    maze.start = mb_cell_at(&maze.grid, (mb_point){1, maze.grid.height - 2}); /* the flaw */
    maze.goal = mb_cell_at(&maze.grid, (mb_point){maze.grid.width - 2, 1});
    mb_solve_instead(search, &maze);
}

const mb_mistake mb_mistake_fixed_corners = {
    .solver.interface = MB_SOLVER_INTERFACE,
    .solver.name = "flawed-fixed-corners",
    .solver.summary = "the start and the end are taken to be in the corners",
    .solver.rules = MB_UNDER(MB_REINDEER),
    .solver.counts_tiles = true,
    .solver.fix = "Find S and E in the grid as you read it.\n"
                  "Only the real puzzle inputs have them bottom left and top right.",
    .solver.solve = solve,
};
