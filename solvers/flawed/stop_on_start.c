/* "Only a space lets a slide go on", so a slide that comes to S stops, just short of it.
 *
 * Stopping exactly on S would do no harm: no best path crosses S, since the same slide begun at S
 * ends in the same place. Stopping short of it makes a resting place that the real rules lack. */
#include <string.h>

#include "solvers/flawed/flawed.h"

static void solve(mb_search *search)
{
    mb_maze maze = *search->maze;
    maze.grid.open = mb_grid_plane(&maze.grid, search->arena);
    if (!maze.grid.open)
        return;
    memcpy(maze.grid.open, search->maze->grid.open, mb_cell_count(&maze.grid) / 8);
    mb_clear_bit(maze.grid.open, maze.start); /* the flaw */
    mb_solve_instead(search, &maze);
}

const mb_mistake mb_mistake_stop_on_start = {
    .solver.interface = MB_SOLVER_INTERFACE,
    .solver.name = "flawed-stop-on-start",
    .solver.summary = "a slide stops when it comes to S",
    .solver.rules = MB_UNDER(MB_ICE),
    .solver.fix = "S is slippery: a slide that crosses it goes on.\n"
                  "Only x, E, a wall and the edge stop a slide.",
    .solver.solve = solve,
};
