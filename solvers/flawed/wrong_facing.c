/* The search starts with the wrong heading: the first in the program's list of directions, or east
 * with rows and columns swapped. */
#include "solvers/flawed/flawed.h"

static void solve(mb_search *search)
{
    mb_maze maze = *search->maze;
    maze.facing = (maze.facing + 3 - mb_take_variant(search, 3)) % 4; /* the flaw */
    mb_solve_instead(search, &maze);
}

const mb_mistake mb_mistake_wrong_facing = {
    .solver.interface = MB_SOLVER_INTERFACE,
    .solver.name = "flawed-wrong-facing",
    .solver.summary = "it starts facing the wrong way",
    .solver.rules = MB_UNDER(MB_REINDEER),
    .solver.counts_tiles = true,
    .solver.fix = "The reindeer starts facing east: towards higher columns.\n"
                  "Check the first heading, and whether your pairs are (row, column) or (x, y).",
    .solver.tie_orders = 3,
    .solver.solve = solve,
    .variants = 3,
};
