/* The tiles of a script. They need no legend: each symbol is in its alphabet, or is a stray. */
#ifndef ALPHABET_H
#define ALPHABET_H

#include "harness/support/units.h"
#include "maze/board.h"

/* On a board; 0 if it is no tile. */
mb_weight value_of_tile(const mb_alphabet *tiles, const char *name);

/* How a tile is written, under rules that have weights or an alphabet. */
phrase tile_text(const mb_ruleset *rules, mb_weight value);

#endif
