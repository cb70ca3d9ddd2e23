/* Where a script parses and writes its inputs. */
#ifndef PUZZLE_SCRIPTED_TEXTS_H
#define PUZZLE_SCRIPTED_TEXTS_H

#include "harness/puzzle/puzzle.h"

/* Gives the puzzle functions that read, write and edit texts, in place of those for grids. */
void take_texts(puzzle *self);

#endif
