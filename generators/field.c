/* An open field with a quarter of its tiles walled at random, on no lattice. */
#include "generators/sketch.h"

static bool draw(mb_sketch *sketch)
{
    const int32_t right = sketch->canvas.width - 2, bottom = sketch->canvas.height - 2;
    for (int32_t y = 1; y <= bottom; y++)
        for (int32_t x = 1; x <= right; x++)
            *mb_canvas_at(&sketch->canvas, x, y) =
                mb_random_percent(&sketch->random, 25) ? '#' : '.';
    sketch->start = (mb_point){1, bottom};
    sketch->goal = (mb_point){right, 1};
    mb_clear_around_ends(sketch, 1, '.');
    sketch->may_be_cut = true;
    return true;
}

const mb_family mb_family_field = {
    .name = "field",
    .summary = "an open field with 25% walls",
    .rules = MB_REINDEER,
    .min_width = 4,
    .min_height = 4,
    .draw = draw,
};
