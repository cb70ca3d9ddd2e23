/* Random grids that are like the user's file. */
#ifndef AGAINST_DRAWING_H
#define AGAINST_DRAWING_H

#include "harness/against/habits.h"

/* The grid that a seed and an index name. With a `size` of 0 most are small, and a few are as large
 * as the model. Fails if a size that is given has no room for the border and the marks. */
bool draw_like(mb_arena *arena, const grid_habits *habits, extent size, uint64_t seed,
               uint64_t index, char_grid *grid, mb_error *error);

#endif
