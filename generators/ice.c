/* An ice rink without a border: 20% walls and 5% rough tiles, at random. */
#include "generators/sketch.h"

static bool draw(mb_sketch *sketch)
{
    const int32_t width = sketch->canvas.width, height = sketch->canvas.height;
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++) {
            const uint32_t roll = mb_random_below(&sketch->random, 100);
            *mb_canvas_at(&sketch->canvas, x, y) = (char)(roll < 20 ? '#' : roll < 25 ? 'x' : ' ');
        }
    sketch->start = (mb_point){0, height - 1};
    sketch->goal = (mb_point){width - 1, 0};
    mb_clear_around_ends(sketch, 0, 'x');
    sketch->may_be_cut = true;
    return true;
}

const mb_family mb_family_ice = {
    .name = "ice",
    .summary = "ice with 20% walls and 5% rough tiles, and no border",
    .rules = MB_ICE,
    .min_width = 2,
    .min_height = 2,
    .draw = draw,
};
