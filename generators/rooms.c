/* Open rooms in rows and columns, joined by doors. Rooms have many tied paths, which hurts solvers
 * that list them, and long clear lines, which suit those that jump.
 *
 * Each room has a door to the west or to the north, which joins them all, and often has both. */
#include "generators/sketch.h"
#include "maze/base/bits.h"

static void open_door(mb_sketch *sketch, mb_point from, mb_point to)
{
    const int32_t x = mb_random_between(&sketch->random, from.x, to.x);
    const int32_t y = mb_random_between(&sketch->random, from.y, to.y);
    *mb_canvas_at(&sketch->canvas, x, y) = '.';
}

static bool draw(mb_sketch *sketch)
{
    const int32_t right = sketch->canvas.width - 2, bottom = sketch->canvas.height - 2;
    const int32_t pitch = MB_MAX(4, MB_MIN(16, MB_MIN(right, bottom) / 3));
    for (int32_t top = 1, low = 0; low < bottom; top = low + 2)
        for (int32_t left = 1, far = 0; far < right; left = far + 2) {
            far = left + pitch > right ? right : left + pitch - 2;
            low = top + pitch > bottom ? bottom : top + pitch - 2;
            mb_paint(sketch, (mb_point){left, top}, (mb_point){far, low}, '.');
            const uint32_t doors = mb_random_below(&sketch->random, 4); /* west, north, or both */
            if (left > 1 && (doors != 1 || top == 1))
                open_door(sketch, (mb_point){left - 1, top}, (mb_point){left - 1, low});
            if (top > 1 && (doors != 0 || left == 1))
                open_door(sketch, (mb_point){left, top - 1}, (mb_point){far, top - 1});
        }
    sketch->start = (mb_point){1, bottom};
    sketch->goal = (mb_point){right, 1};
    return true;
}

const mb_family mb_family_rooms = {
    .name = "rooms",
    .summary = "open rooms joined by doors",
    .rules = MB_REINDEER,
    .min_width = 4,
    .min_height = 4,
    .draw = draw,
};
