/* The tiles of puzzles/cells.lua. Each is a cell, and says where that has walls. */
#ifndef FORMATS_CELL_TILES_H
#define FORMATS_CELL_TILES_H

#include "harness/support/text.h"
#include "maze/ruleset.h"

#define CELL_RULES "cells"
#define CELL_TILES ".|_Jabcd"

/* A tile is 1 more than its bits. A goal after the first is a part of the board. */
enum { EAST_WALL = 1, SOUTH_WALL = 2, OTHER_GOAL = 4 };

static inline bool are_tiles_of_cells(const mb_alphabet *tiles)
{
    return tiles && tiles->characters && equal(tiles->characters, CELL_TILES);
}

#endif
