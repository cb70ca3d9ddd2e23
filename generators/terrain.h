/* The families of weighted grids. They have no border, and run from the top left corner to the
 * bottom right. A canvas cannot show their ends or their weights, so they draw on boards. */
#ifndef MB_TERRAIN_H
#define MB_TERRAIN_H

#include "generators/generator.h"
#include "maze/board.h"

typedef struct mb_terrain {
    mb_family family; /* whose rules are MB_OTHER_RULES, and whose `draw` is NULL */
    /* Gives every tile a weight. Draw one random number in each statement, and use only integers,
     * so that a seed names the same grid everywhere. */
    void (*draw)(const mb_board *board, mb_random *random);
    const mb_ruleset *rules; /* a script's, whose family has no `draw`; or NULL for weighted */
} mb_terrain;

/* The recipe's family must be a terrain. */
bool mb_generate_terrain(const mb_recipe *recipe, mb_arena *arena, mb_board *board,
                         mb_error *error);

#endif
