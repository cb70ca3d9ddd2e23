/* Writes PNG and PGM. */
#ifndef FORMATS_IMAGE_WRITER_H
#define FORMATS_IMAGE_WRITER_H

#include "harness/formats/style.h"

/* A pixel is a level of grey; or, given `count` colours of three bytes each, one of those. */
mb_span encode_png(mb_arena *arena, extent size, const uint8_t *pixels, const uint8_t *colours,
                   uint32_t count);

/* In black and white at the style's size of tile, and with green and red ends if it has marks. */
mb_span write_image(mb_arena *arena, const file_style *style, const mb_board *board);

#endif
