/* Reads a maze from a PNG or a PGM, as docs/formats.md describes. */
#ifndef FORMATS_IMAGE_READER_H
#define FORMATS_IMAGE_READER_H

#include "harness/formats/sheet.h"

/* The sheet is blank, and its request names no tiles. */
bool read_image(sheet *grid, mb_span file, grid_file *read, mb_error *error);

#endif
