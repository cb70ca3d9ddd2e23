/* What the tiles of an image are, by their colours. */
#ifndef FORMATS_IMAGE_TILES_H
#define FORMATS_IMAGE_TILES_H

#include "harness/formats/tiling.h"

typedef enum tile_role {
    WALL_TILE,
    FLOOR_TILE,
    START_TILE,
    GOAL_TILE,
    UNSEEN_TILE, /* the grey of a robot's map, for ground that nobody has seen */
    GREY_TILE,   /* this and the next are neither the wall's colour nor the floor's */
    COLOURED_TILE,
    ROLE_COUNT
} tile_role;

typedef struct image_tiles {
    tiling laid;
    region maze;               /* among the tiles; the rest are margin */
    uint8_t *roles;            /* of all the tiles, row by row */
    size_t counts[ROLE_COUNT]; /* in the maze */
    bool may_have_margin;      /* of floor, which was left in the maze */
    rgb wall, floor;
    size_t tinted; /* pixels of floor that are light, but not white */
} image_tiles;

static inline uint8_t *role_at(const image_tiles *tiles, mb_point at)
{
    return &tiles->roles[(size_t)at.y * (size_t)tiles->laid.across.count + (size_t)at.x];
}

static inline bool is_open_role(tile_role role)
{
    return role >= FLOOR_TILE && role <= GOAL_TILE;
}

/* Each pixel is a tile. Those near white are floor, and the rest are in doubt unless they are the
 * darkest. An image without both kinds must have at most two shades. */
bool classify_pixels(mb_arena *arena, const bitmap *image, const spots *marks, image_tiles *tiles,
                     mb_error *error);

/* The tiles must have two shades, of which the lighter is floor, and no wall in their seams.
 * `given` has the two ends; or is NULL, if they are the marks or else gaps in the outer wall. */
bool classify_tiles(mb_arena *arena, const bitmap *image, const spots *marks, const tiling *laid,
                    const mb_point *given, image_tiles *tiles, mb_error *error);

/* Of the maze's open tiles, or of the others. */
region bounds_of(const image_tiles *tiles, bool is_open);

/* How many tiles along the edges of this part are open. */
size_t open_on_rim(const image_tiles *tiles, region part);

/* Whether tiles of these roles, a bit for each, lead from one end to the other. The ends' own roles
 * do not matter. */
bool are_joined(const image_tiles *tiles, const mb_point ends[2], uint32_t roles);

#endif
