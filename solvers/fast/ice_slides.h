/* Sliding within one square, in which a lane is a row. Sliders advance 1, 2, 4 and 8 tiles in four
 * shifts, wherever that many tiles in a row let them pass. */
#ifndef MB_ICE_SLIDES_H
#define MB_ICE_SLIDES_H

#include "solvers/fast/squares.h"

enum { MB_LEAPS = 4 };

/* One square, for slides in one direction. */
typedef struct mb_slope {
    mb_square can_move;         /* the tile and the next one are open */
    mb_square passes[MB_LEAPS]; /* a slider goes on from this tile, and from the 1, 3 or 7 before */
    /* On each line: where a slider from outside stops; or the last tile, if it goes on from there
     * and none has yet. */
    mb_square landings;
} mb_slope;

MB_ALWAYS_INLINE void mb_advance(mb_square *set, mb_direction way, int32_t tiles,
                                 mb_square_tools tools)
{
    if (way % 2)
        tools.shift_lanes(set, way == MB_SOUTH ? tiles : -tiles);
    else if (way == MB_EAST)
        *set <<= tiles;
    else
        *set >>= tiles;
}

/* Given tiles that are about to take a step, adds all those from which their slides take one. */
MB_ALWAYS_INLINE void mb_glide(const mb_slope *slope, mb_square *moving, mb_direction way,
                               mb_square_tools tools)
{
    if (way == MB_EAST) { /* the carries of one sum do it all */
        const mb_square passes = slope->passes[0], entered = *moving << 1 & passes;
        *moving |= entered | (passes & ~(passes + entered));
        return;
    }
#pragma GCC unroll 4
    for (int32_t leap = 0; leap < MB_LEAPS; leap++) {
        mb_square ahead = *moving;
        mb_advance(&ahead, way, 1 << leap, tools);
        *moving |= ahead & slope->passes[leap];
    }
}

/* Fills each line whose last tile in that direction is in the set, and clears the others. */
MB_ALWAYS_INLINE void mb_fill_leaving_lines(mb_square *set, mb_direction way, mb_square_tools tools)
{
    if (way % 2)
        tools.fill_with_lane(set, way == MB_SOUTH ? MB_SIDE - 1 : 0);
    else
        *set = -(*set >> (way == MB_EAST ? MB_SIDE - 1 : 0) & 1);
}

/* The slope's `can_move` must be set. Slides to the east need only the first of `passes`. */
MB_ALWAYS_INLINE void mb_shape_slope(mb_slope *slope, const mb_square *slippery, mb_direction way,
                                     mb_square_tools tools)
{
    slope->passes[0] = slope->can_move & *slippery;
#pragma GCC unroll 3
    for (int32_t leap = 1; leap < MB_LEAPS && way != MB_EAST; leap++) {
        mb_square behind = slope->passes[leap - 1];
        mb_advance(&behind, way, 1 << (leap - 1), tools);
        slope->passes[leap] = slope->passes[leap - 1] & behind;
    }
    mb_square past_first = ~(mb_square){0}, before_last = past_first;
    mb_advance(&past_first, way, 1, tools);
    mb_advance(&before_last, way ^ 2, 1, tools);
    mb_square passed = ~past_first & slope->passes[0];
    mb_glide(slope, &passed, way, tools);
    mb_advance(&passed, way, 1, tools);
    slope->landings = (passed | ~past_first) & (~slope->passes[0] | ~before_last);
}

#endif
