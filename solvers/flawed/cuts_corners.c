/* A diagonal step needs both tiles beside it to be open. Programs ask for one, or neither. */
#include "solvers/flawed/flawed.h"

static size_t successors(const mb_maze *maze, mb_state state, mb_edge *edges)
{
    const mb_grid *grid = &maze->grid;
    const uint32_t sides_needed = mb_stand_in_of(maze)->variant; /* the flaw */
    size_t count = 0;
    for (uint32_t direction = 0; direction < 8; direction++) {
        /* A straight step counts its own tile here, so it never lacks one. */
        const uint32_t open_sides =
            (uint32_t)mb_bit(grid->open, state + mb_cell_offset(grid, direction % 4)) +
            mb_bit(grid->open, state + mb_cell_offset(grid, (direction + 1) % 4));
        const mb_cell next = state + mb_cell_offset(grid, direction);
        if (mb_bit(grid->open, next) && open_sides >= sides_needed)
            edges[count++] =
                (mb_edge){next, direction < 4 ? MB_OCTILE_STRAIGHT : MB_OCTILE_DIAGONAL};
    }
    return count;
}

static void solve(mb_search *search)
{
    mb_stand_in cutting;
    const mb_maze *maze = mb_with_edges(&cutting, search->maze, successors, NULL);
    cutting.variant = mb_take_variant(search, 2);
    mb_solve_instead(search, maze);
}

const mb_mistake mb_mistake_cuts_corners = {
    .solver.interface = MB_SOLVER_INTERFACE,
    .solver.name = "flawed-cuts-corners",
    .solver.summary = "a diagonal step cuts the corner of a wall",
    .solver.rules = MB_UNDER(MB_OCTILE),
    .solver.fix = "Allow a diagonal step only if both tiles beside it are open.\n"
                  "For a step by (dx, dy) they are (x + dx, y) and (x, y + dy).",
    .solver.tie_orders = 2,
    .solver.solve = solve,
    .variants = 2,
};
