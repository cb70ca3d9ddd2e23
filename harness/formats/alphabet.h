/* Between the spelling of an alphabet's tile and its value on a board. */
#ifndef ALPHABET_H
#define ALPHABET_H

#include "harness/support/units.h"
#include "maze/board.h"

/* On a board; 0 if it is no tile. The alphabet must be of characters or numbers. */
mb_weight value_of_tile(const mb_alphabet *tiles, const char *name);

/* How a tile is written. Without an alphabet, the value is a weight. */
phrase tile_text(const mb_alphabet *tiles, mb_weight value);

#endif
