/* A script's random grids. These are the `draw` and the `draw_test` of its puzzle. */
#ifndef PUZZLE_SCRIPTED_GRIDS_H
#define PUZZLE_SCRIPTED_GRIDS_H

#include "harness/puzzle/puzzle.h"

bool draw_scripted(mb_recipe *recipe, const mb_ruleset *rules, const input_promises *promised,
                   mb_arena *arena, mb_board *board, mb_error *error);

bool draw_scripted_test(mb_recipe *recipe, test_request *request, mb_arena *arena, mb_board *board,
                        mb_error *error);

#endif
