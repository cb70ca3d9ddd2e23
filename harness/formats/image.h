/* From the bytes of a PNG or a PGM to its pixels. */
#ifndef IMAGE_H
#define IMAGE_H

#include "harness/formats/bitmap.h"
#include "harness/formats/style.h"

bool is_image(mb_span file);

typedef struct decoded_image {
    file_kind kind;
    bitmap whole; /* what is transparent lies on white */
    bool has_transparency;
} decoded_image;

bool decode_image(mb_arena *arena, mb_span file, decoded_image *image, mb_error *error);

#endif
