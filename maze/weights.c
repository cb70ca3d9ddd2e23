#include "maze/weights.h"

#include "maze/base/bits.h"

bool mb_grid_create_weighted(mb_grid *grid, int64_t width, int64_t height, mb_arena *arena,
                             mb_error *error)
{
    if (!mb_grid_shape(grid, width, height, error))
        return false;
    const size_t cells = mb_cell_count(grid);
    grid->open =
        mb_allocate_zeroed(arena, cells / 8 + sizeof(mb_weights) + cells * sizeof(mb_weight), 1);
    return grid->open || mb_fail_memory(error);
}

void mb_finish_weights(const mb_grid *grid)
{
    mb_weights *weights = mb_weights_of(grid);
    mb_weight below_least = MB_MAX_WEIGHT, most = 0;
    uint64_t total = 0;
    for (size_t word = 0; word < mb_cell_count(grid) / 64; word++) {
        const mb_weight *run = weights->of + 64 * word;
        uint64_t open = 0;
        for (size_t i = 0; i < 64; i++)
            open |= (uint64_t)(run[i] > 0) << i;
        for (size_t i = 0; i < 64; i++) {
            const mb_weight below = (mb_weight)(run[i] - 1); /* a wall wraps round to the top */
            below_least = MB_MIN(below_least, below);
            most = MB_MAX(most, run[i]);
            total += run[i];
        }
        grid->open[word] = open;
    }
    weights->total = total;
    weights->least = (mb_weight)(below_least + 1);
    weights->most = most;
}
