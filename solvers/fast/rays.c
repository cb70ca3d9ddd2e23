#include "solvers/fast/rays.h"

#include "solvers/algorithms.h"

void mb_report_legs(mb_search *search, const mb_stack *cells)
{
    const mb_grid *grid = &search->maze->grid;
    mb_stack turns = {.arena = search->arena};
    for (size_t i = 0; i < cells->size; i++) {
        if (i > 0)
            mb_push(&turns, mb_cell_at(grid, mb_bend_between(mb_point_of(grid, cells->items[i - 1]),
                                                             mb_point_of(grid, cells->items[i]))));
        mb_push(&turns, cells->items[i]);
    }
    if (!search->arena->exhausted)
        mb_report_states(search, turns.items, turns.size);
}

/* From ground, water is as good as wall. From water the full rules are needed. */
bool mb_solve_in_water(mb_search *search)
{
    const mb_maze *maze = search->maze;
    if (!mb_bit(maze->grid.open, maze->start))
        mb_astar(search);
    return !mb_bit(maze->grid.open, maze->start) || !mb_bit(maze->grid.open, maze->goal);
}
