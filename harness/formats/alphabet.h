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

/* No number is among any characters. */
static inline bool is_tile_among(const char *characters, const mb_alphabet *tiles, mb_value tile)
{
    return tiles->characters && strchr(characters, tiles->characters[tile - 1]);
}

static inline bool is_wall_tile(const mb_alphabet *tiles, mb_value tile)
{
    return is_tile_among(tiles->walls, tiles, tile);
}

/* 0 if the alphabet has none. */
static inline mb_value first_wall(const mb_alphabet *tiles)
{
    return value_of_tile(tiles, (const char[]){*tiles->walls, '\0'});
}

#endif
