/* Pixels and their colours. */
#ifndef FORMATS_BITMAP_H
#define FORMATS_BITMAP_H

#include "harness/support/text.h"
#include "harness/support/units.h"

typedef uint32_t rgb; /* 0xRRGGBB */

typedef struct bitmap {
    int32_t width, height;
    rgb *pixels; /* row by row */
} bitmap;

/* A rectangle that includes its edges. */
typedef struct region {
    int32_t left, top, right, bottom;
} region;

#define NOWHERE ((region){INT32_MAX, INT32_MAX, -1, -1})

/* Declares `at` as each point of the region, in reading order. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `at` is a name that is declared */
#define EACH_WITHIN(at, part)                                          \
    for (mb_point at = {0, (part).top}; at.y <= (part).bottom; at.y++) \
        for (at.x = (part).left; at.x <= (part).right; at.x++)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline rgb *pixel_at(const bitmap *image, mb_point at)
{
    return &image->pixels[(size_t)at.y * (size_t)image->width + (size_t)at.x];
}

static inline size_t count_pixels(const bitmap *image)
{
    return (size_t)image->width * (size_t)image->height;
}

static inline region all_of(const bitmap *image)
{
    return (region){0, 0, image->width - 1, image->height - 1};
}

/* 0x0 for NOWHERE. */
static inline extent extent_of(region part)
{
    return part.right < part.left
               ? (extent){0, 0}
               : (extent){part.right - part.left + 1, part.bottom - part.top + 1};
}

static inline mb_point middle_of(region part)
{
    return (mb_point){(part.left + part.right) / 2, (part.top + part.bottom) / 2};
}

static inline bool is_within(region part, mb_point at)
{
    return at.x >= part.left && at.x <= part.right && at.y >= part.top && at.y <= part.bottom;
}

static inline void take_in(region *part, mb_point at)
{
    *part = (region){MB_MIN(part->left, at.x), MB_MIN(part->top, at.y), MB_MAX(part->right, at.x),
                     MB_MAX(part->bottom, at.y)};
}

static inline region grown(region part, int32_t by)
{
    return (region){part.left - by, part.top - by, part.right + by, part.bottom + by};
}

/* Levels of grey. */
enum { BLACK = 0, NEAR_BLACK = 25, NEAR_WHITE = 230, WHITE = 255 };

static inline rgb grey_of(uint32_t level)
{
    return level * 0x010101;
}

/* The level of the grey that looks as light. */
int32_t lightness(rgb colour);

/* As it looks on white, at an opacity from 0 to 255. */
rgb on_white(rgb colour, uint8_t opacity);

/* Whether they differ by no more than the noise of lossy compression. */
bool are_alike(rgb one, rgb other);

bool is_greyish(rgb colour);
bool is_green(rgb colour);
bool is_red(rgb colour);

/* A shade is a colour with those that are like it. */
typedef struct shade {
    rgb colour;
    size_t count;
    mb_point first;
} shade;

/* The first few of an image, which is enough to tell that it has too many. Start with none. */
typedef struct shade_list {
    shade items[8];
    size_t count;
} shade_list;

void count_shade(shade_list *shades, rgb colour, mb_point at);

/* Two colours that are alike, but can be told apart, become black and white if the image has no
 * others but green and red. Tells whether they did, and gives them, the darker first. */
bool raise_contrast(bitmap *image, rgb faint[2]);

/* Whether much of it is in a wide range of tones, as no drawing or map is. */
bool is_photograph(const bitmap *image);

#endif
