/* From a sheet that has been read to a board with its ends, and the style that writes others like
 * it. The values of its tiles come from a legend, from an alphabet, or from counting. */
#ifndef FORMATS_BOARD_H
#define FORMATS_BOARD_H

#include "harness/formats/sheet.h"

/* Fills all of `read`. On failure only its `has_cells` means anything. */
bool make_board(sheet *grid, grid_file *read, mb_error *error);

#endif
