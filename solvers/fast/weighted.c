/* The tuned solver for weights.
 *
 * With four moves, every way into a tile costs the same. So the first neighbour to be reached gives
 * a tile its final cost, and no tile needs a label. Two searches build on that. A flood takes 256
 * tiles at a time, but a step for each unit of cost, so it suits light weights and a broad front. A
 * ring of buckets takes a tile at a time, suits any grid, and serves as the scout (see scout.h). */
#include "solvers/fast/weighted.h"

#include "maze/rules/rules.h"
#include "solvers/fast/fast.h"

enum { FIXED_DEBT = 320, DEBT_A_SQUARE = 1 };

/* It begins with the given row, where a start that is shut in has its walls. */
static bool has_walls(const mb_grid *grid, int32_t first_row)
{
    const size_t whole_words = (size_t)grid->width / 64;
    const uint64_t padding = UINT64_MAX << grid->width % 64;
    int32_t y = first_row;
    do {
        const uint64_t *row = grid->open + mb_cell_at(grid, (mb_point){0, y}) / 64;
        uint64_t open = row[whole_words] | padding;
        for (size_t i = 0; i < whole_words; i++)
            open &= row[i];
        if (open != UINT64_MAX)
            return true;
        y = y + 1 < grid->height ? y + 1 : 0;
    } while (y != first_row);
    return false;
}

/* Without walls there is a path, and Dijkstra spends at least the debt on one so long. */
static bool needs_scout(const mb_maze *maze, mb_debt debt)
{
    const mb_debt steps = (mb_debt)mb_manhattan(mb_way_to_goal(maze, maze->start));
    return steps * mb_saving(1) < debt ||
           has_walls(&maze->grid, mb_point_of(&maze->grid, maze->start).y);
}

void mb_fast_weighted(mb_search *search)
{
    if (search->maze->rules->directions == 8) {
        mb_search_with_diagonals(search);
        return;
    }
    const mb_grid *grid = &search->maze->grid;
    mb_ring ring;
    if (!mb_open_ring(&ring, search))
        return;
    const mb_debt debt = mb_debt_for(grid, FIXED_DEBT, DEBT_A_SQUARE);
    if (mb_weights_of(grid)->most > MB_MOST_FLOODED_WEIGHT)
        mb_search_with_ring(&ring, MB_ENDLESS_DEBT);
    else if (!needs_scout(search->maze, debt) || !mb_search_with_ring(&ring, debt))
        mb_flood_weights(&ring);
    mb_close_ring(&ring);
}
