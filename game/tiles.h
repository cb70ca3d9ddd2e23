/* A grid whose tiles can be changed one at a time. Its planes and its mirror keep in step. Under
 * rules with weights only those are written: call mb_finish_weights() before the grid is searched.
 */
#ifndef MB_GAME_TILES_H
#define MB_GAME_TILES_H

#include "maze/ruleset.h"

/* `tiles` are as for mb_pathfinder_load(). Fails at the first that the rules do not have. */
bool mb_grid_of_tiles(mb_grid *grid, const mb_ruleset *rules, int width, int height,
                      const int *tiles, mb_arena *arena, mb_error *error);

/* Only for such a grid, and a point on it. Fails if the rules do not have the tile. */
bool mb_put_tile(const mb_grid *grid, const mb_ruleset *rules, mb_point at, int tile,
                 mb_error *error);

#endif
