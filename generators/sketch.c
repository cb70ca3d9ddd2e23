#include "generators/sketch.h"

#include <string.h>

#include "maze/base/bits.h"

void mb_paint(mb_sketch *sketch, mb_point a, mb_point b, char tile)
{
    const int32_t left = MB_MIN(a.x, b.x), width = MB_MAX(a.x, b.x) - left + 1;
    for (int32_t y = MB_MIN(a.y, b.y); y <= MB_MAX(a.y, b.y); y++)
        memset(mb_canvas_at(&sketch->canvas, left, y), tile, (size_t)width);
}

void mb_carve_to(mb_sketch *sketch, mb_point *pen, int32_t x, int32_t y)
{
    mb_paint(sketch, *pen, (mb_point){x, y}, '.');
    *pen = (mb_point){x, y};
}

void mb_clear_around_ends(mb_sketch *sketch, int32_t border, char tile)
{
    const int32_t side = MB_MIN(sketch->canvas.width, sketch->canvas.height) - 2 * border;
    const int32_t reach = MB_MIN(side / 12, 8);
    for (int32_t across = 0; across < reach; across++)
        for (int32_t up = 0; across + up < reach; up++) {
            *mb_canvas_at(&sketch->canvas, sketch->start.x + across, sketch->start.y - up) = tile;
            *mb_canvas_at(&sketch->canvas, sketch->goal.x - across, sketch->goal.y + up) = tile;
        }
}
