/* Draws grids and texts that are like a script's inputs, as far as those have been guessed. */
#ifndef PUZZLE_GUESS_DRAWS_H
#define PUZZLE_GUESS_DRAWS_H

#include "harness/puzzle/guess.h"

/* The guess must have patterns. The size is about that of the recipe. With its `anywhere` the
 * frequencies are not the pattern's. False if the marks found no room. */
bool draw_by_guess(mb_arena *arena, const input_guess *guess, const mb_recipe *recipe,
                   mb_board *board);

/* The guess must have texts. A wide one keeps only their layout and the script's marks. NULL if the
 * marks or the numbers found no room. */
const char *draw_text_by_guess(mb_arena *arena, const input_guess *guess, const mb_recipe *recipe,
                               bool is_wide);

#endif
