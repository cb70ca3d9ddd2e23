/* The shape of the real day 16 inputs: a backtracker's tree with a share of its inner walls opened.
 * Each opened wall makes one loop. At 141x141 that gives 309 loops, about 400 dead ends, and 51% of
 * the tiles open. */
#include "generators/sketch.h"

enum { USUAL_LOOPS = 65 };

static bool draw(mb_sketch *sketch)
{
    mb_draw_backtracker(sketch);
    /* Selection sampling: one pass opens exactly the wanted number, each set equally likely. */
    uint32_t walls = (uint32_t)(sketch->right / 2 * (sketch->bottom / 2));
    const uint64_t share = sketch->loops ? sketch->loops : USUAL_LOOPS;
    uint32_t wanted = (uint32_t)((walls * share + 500) / 1000);
    for (int32_t y = 1; y <= sketch->bottom; y++)
        for (int32_t x = 1 + y % 2; x <= sketch->right && wanted > 0; x += 2) {
            char *tile = mb_canvas_at(&sketch->canvas, x, y);
            if (*tile == '#' && mb_random_below(&sketch->random, walls--) < wanted) {
                *tile = '.';
                wanted--;
            }
        }
    return true;
}

const mb_family mb_family_puzzle = {
    .name = "puzzle",
    .summary = "corridors with loops, shaped like the real day 16 inputs",
    .rules = MB_REINDEER,
    .min_width = 5,
    .min_height = 5,
    .takes_loops = true,
    .draw = draw,
};
