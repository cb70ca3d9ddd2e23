/* Where a script parses and writes its inputs. */
#ifndef PUZZLE_SCRIPTED_TEXTS_H
#define PUZZLE_SCRIPTED_TEXTS_H

#include "harness/likeness/text_layout.h"
#include "harness/puzzle/puzzle.h"
#include "harness/script/script.h"

/* Gives the puzzle functions that read, write and edit texts, in place of those for grids. */
void take_texts(puzzle *self);

/* Of the board's text. The side of a square may equal the length of a list by chance, and the
 * script tells the two apart. */
text_layout layout_by_script(mb_arena *arena, const script *loaded, const mb_ruleset *rules,
                             const mb_board *board);

#endif
