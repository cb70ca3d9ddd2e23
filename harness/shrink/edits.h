/* Ways to make a maze simpler. Each returns a new board, whose tiles are NULL if it cannot be
 * made. */
#ifndef EDITS_H
#define EDITS_H

#include "harness/check/experiment.h"

typedef struct box {
    int32_t x, y, width, height;
} box;

/* The MB_CUTS_ bits of the experiment's promises, and the promise that fixes the ends or NULL. */
uint32_t limits_on_cuts(const experiment *test);
const mb_promise *promise_on_ends(const experiment *test);

/* Whether a promise keeps this tile open. */
bool is_promised(const experiment *test, mb_point tile);

/* The edited board, changed as little as will make it keep what the solver was promised. */
mb_board mended(mb_arena *arena, const experiment *test, mb_board before, mb_board edited);

/* Takes out the box's columns and its rows; either count may be 0. An end that goes with them moves
 * to the nearest open tile, or to its promised place. */
mb_board cut_out(mb_arena *arena, const experiment *test, mb_board maze, box cut);

/* Makes each tile in the box simpler, apart from those that are marked in `spared`. */
mb_board simplify_box(mb_arena *arena, const experiment *test, mb_board maze, box area,
                      simplification how, const mb_board *spared);

/* Moves the start or the goal to an open tile. */
mb_board move_end(mb_arena *arena, const experiment *test, mb_board maze, bool is_goal,
                  mb_point to);

#endif
