/* Where the tiles of an image lie. Each has a face of one colour. Between two faces there may be a
 * seam, such as a grid line or a blurred edge, and round them all a margin. */
#ifndef FORMATS_TILING_H
#define FORMATS_TILING_H

#include "harness/formats/bitmap.h"

/* The image's one green spot and its one red spot. Unless it has both, it has neither. */
typedef struct spots {
    bool are_there;
    region green, red;
} spots;

spots find_spots(const bitmap *image);

/* Along one axis, in pixels. */
typedef struct spacing {
    double first; /* where the first face begins */
    double pitch; /* from one face to the next; a resized image has a fraction */
    int32_t seam;
    int32_t count;    /* of whole tiles */
    bool has_surplus; /* before or after those */
} spacing;

typedef struct tiling {
    spacing across, down;
} tiling;

/* Finds square tiles of this side, or for 0 the largest that the image bears out, which may be its
 * pixels. The spots are overlooked. False if no tiles of that side have faces of one colour. */
bool find_tiling(const bitmap *image, const spots *marks, int32_t side, tiling *found);

tiling tiling_of_pixels(const bitmap *image);

/* To the nearest pixel. */
int32_t side_of(const tiling *laid);

static inline size_t count_whole_tiles(const tiling *laid)
{
    return (size_t)laid->across.count * (size_t)laid->down.count;
}

static inline bool has_seams(const tiling *laid)
{
    return laid->across.seam > 0 || laid->down.seam > 0;
}

static inline bool has_surplus(const tiling *laid)
{
    return laid->across.has_surplus || laid->down.has_surplus;
}

region face_of(const tiling *laid, mb_point tile);

/* Fails unless the spot lies in the middle of one tile. */
bool tile_of_spot(const tiling *laid, region spot, mb_point *tile);

/* Whether what lies outside the whole tiles is a plain margin, and not more of the maze. */
bool has_plain_surplus(const bitmap *image, const tiling *laid);

#endif
