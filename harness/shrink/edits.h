/* Ways to make a maze simpler. Each returns a new canvas, whose bytes are NULL if it cannot be
 * made. */
#ifndef EDITS_H
#define EDITS_H

#include "harness/shrink/lab.h"

typedef struct box {
    int32_t x, y, width, height;
} box;

/* Takes out the box's columns and its rows; either count may be 0. An end that goes with them moves
 * to the nearest open tile, or to its corner if that is promised. */
mb_canvas cut_out(mb_arena *arena, const lab *bench, mb_canvas maze, box cut);

/* Walls up the corridors in the box, or on ice clears it, apart from the tiles in `spared`. */
mb_canvas simplify_box(mb_arena *arena, const lab *bench, mb_canvas maze, box area,
                       const mb_canvas *spared);

/* Moves 'S' or 'E' to an open tile. */
mb_canvas move_end(mb_arena *arena, const lab *bench, mb_canvas maze, char end, mb_point to);

#endif
