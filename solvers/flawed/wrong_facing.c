/* The search starts with the wrong heading: the first in the program's list of directions, or east
 * with rows and columns swapped. `ties` chooses which. */
#include "solvers/flawed/flawed.h"

static void solve(mb_search *search)
{
    mb_maze maze = *search->maze;
    maze.facing = (maze.facing + 3 - search->request.ties % 3) % 4; /* the flaw */
    mb_solve_instead(search, &maze);
}

const mb_solver mb_solver_flawed_wrong_facing = {
    .interface = MB_SOLVER_INTERFACE,
    .name = "flawed-wrong-facing",
    .summary = "it starts facing the wrong way",
    .rules = MB_UNDER(MB_REINDEER),
    .counts_tiles = true,
    .fix = "The reindeer starts facing east: towards higher columns.\n"
           "Check the first heading, and whether your pairs are (row, column) or (x, y).",
    .tie_orders = 3,
    .solve = solve,
};
