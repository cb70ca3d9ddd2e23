/* PNG and PGM, at a pixel a tile. Only a near-white pixel is floor: in a robot's map, grey is
 * ground that nobody has seen. */
#ifndef IMAGE_H
#define IMAGE_H

#include "harness/formats/sheet.h"

bool is_image(mb_span file);

/* Its symbols are # and . */
bool read_image(sheet *grid, mb_span file, mb_error *error);

mb_span write_image(mb_arena *arena, file_kind kind, const mb_board *board);

#endif
