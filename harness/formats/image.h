/* PNG and PGM, at a pixel a tile. Only a near-white pixel is floor: in a robot's map, grey is
 * ground that nobody has seen. */
#ifndef IMAGE_H
#define IMAGE_H

#include "harness/formats/sheet.h"

bool is_image(mb_span file);

/* Its symbols are # and . */
bool read_image(sheet *grid, mb_span file, mb_error *error);

/* A pixel is a level of grey; or, given `count` colours of three bytes each, one of those. */
mb_span encode_png(mb_arena *arena, extent size, const uint8_t *pixels, const uint8_t *colours,
                   uint32_t count);

mb_span write_image(mb_arena *arena, file_kind kind, const mb_board *board);

#endif
