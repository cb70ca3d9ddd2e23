/* The weights of a grid, under rules that have them. mb_grid cannot grow, so they lie in memory
 * just after its plane of open tiles, and copies of the grid share them as they do the plane. */
#ifndef MB_WEIGHTS_H
#define MB_WEIGHTS_H

#include "maze/grid.h"

typedef uint16_t mb_weight;

#define MB_MAX_WEIGHT UINT16_MAX

/* A weight, an mb_tile, or a tile of an alphabet. */
typedef uint32_t mb_value;

typedef struct mb_weights {
    struct mb_graph *graph; /* see maze/graph.h */
    const char *text;       /* as on a board */
    uint64_t total;
    mb_value least, most; /* of the open tiles; 0 if there are none */
    mb_weight of[];       /* each cell; 0 for wall */
} mb_weights;

/* Only for a grid that was made by mb_grid_create_weighted(). */
static inline mb_weights *mb_weights_of(const mb_grid *grid)
{
    return (mb_weights *)(grid->open + mb_cell_count(grid) / 64);
}

/* Under an alphabet each cell has a value, in place of the narrower weight. There is no total. */
static inline mb_value *mb_alphabet_values(const mb_grid *grid)
{
    return (mb_value *)(mb_weights_of(grid) + 1);
}

/* Of the plane and all that lies after it, with a weight or a value for each cell. */
static inline size_t mb_weighted_size(const mb_grid *grid, size_t cell_size)
{
    return mb_cell_count(grid) / 8 + sizeof(mb_weights) + mb_cell_count(grid) * cell_size;
}

/* A grid with its size and its stride, but no planes yet. */
bool mb_grid_shape(mb_grid *grid, int64_t width, int64_t height, mb_error *error);

/* A grid of walls. If its cells have weights, fill them in, and then call mb_finish_weights(). */
bool mb_grid_create_weighted(mb_grid *grid, int64_t width, int64_t height, size_t cell_size,
                             mb_arena *arena, mb_error *error);

/* Opens each tile that has a weight, and sums them up. */
void mb_finish_weights(const mb_grid *grid);

#endif
