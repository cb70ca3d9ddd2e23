/* Mazes whose walls lie between their cells:
 *
 *   +--+--+
 *   |S    |      is the board      _.
 *   +--+  +                        ..
 *   |G    |
 *   +--+--+
 */
#ifndef FORMATS_CELLS_H
#define FORMATS_CELLS_H

#include "harness/formats/cell_tiles.h"
#include "harness/formats/sheet.h"

/* The characters across a cell, if the sheet is such a drawing; or else 0. */
int32_t cell_width_of(const sheet *grid);

/* From such a sheet. The ends are those that are given, the marks, or two gaps in the border. */
bool make_board_of_cells(sheet *grid, mb_board *board, mb_error *error);

/* The way back, to a board with a tile for each character. This fills their alphabet. */
mb_board draw_cells(mb_arena *arena, const file_style *style, const mb_board *cells,
                    mb_alphabet *characters);

#endif
