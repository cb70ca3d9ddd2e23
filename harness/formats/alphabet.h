/* Between the spelling of an alphabet's tile and its value on a board. */
#ifndef ALPHABET_H
#define ALPHABET_H

#include "harness/support/units.h"
#include "maze/base/bits.h"
#include "maze/board.h"

/* On a board; 0 if it is no tile. The alphabet must be of characters or numbers. */
mb_value value_of_tile(const mb_alphabet *tiles, const char *name);

/* How a tile is written. Without an alphabet, the value is a weight. */
phrase tile_text(const mb_alphabet *tiles, mb_value value);

/* The first tile; but of whole numbers, the one nearest to 0. */
static inline mb_value simplest_tile(const mb_alphabet *tiles)
{
    return tiles->least < 0 ? (mb_value)MB_MIN(1 - tiles->least, tiles->count) : 1;
}

#endif
