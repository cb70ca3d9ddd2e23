/* The strokes that a picture is made of, so that one layout serves both SVG and PNG. */
#ifndef PAINTER_H
#define PAINTER_H

#include "harness/picture/scene.h"

enum { RAMP_STEPS = 10, MOST_TILE_KINDS = 16, SHADES = 7 };

typedef enum ink {
    INK_PAPER,
    INK_TEXT,
    INK_FRAME,
    INK_BEST_TILE,
    INK_BEST,
    INK_WRONG,
    INK_RAMP,                                 /* from explored first to explored last */
    INK_TILES = INK_RAMP + RAMP_STEPS,        /* one for each of the rule set's kinds of tile */
    INK_SHADED = INK_TILES + MOST_TILE_KINDS, /* each of the ramp, and then floor, in each shade */
    INK_COUNT = INK_SHADED + (RAMP_STEPS + 1) * SHADES
} ink;

/* Heavier ground is darker. `step` is of the ramp, or RAMP_STEPS if it is not explored. */
static inline ink shaded_ink(size_t step, size_t darkness)
{
    return (ink)(INK_SHADED + step * SHADES + darkness);
}

typedef struct palette {
    uint32_t colours[INK_COUNT]; /* 0xRRGGBB */
} palette;

palette palette_for(const mb_ruleset *rules);

static inline ink ink_of(const mb_ruleset *rules, const mb_tile_kind *kind)
{
    return (ink)(INK_TILES + (kind - rules->tiles) % MOST_TILE_KINDS);
}

/* Labels are in a fixed-width font. */
static const int32_t letter_width = 9, letter_height = 10, line_height = 22;

typedef struct spot {
    double x, y;
} spot;

/* One ink for each square, row by row. */
typedef struct mosaic {
    int32_t width, height;
    uint8_t *inks;
} mosaic;

typedef struct stroke {
    ink ink;
    double width;
    bool is_dashed;
} stroke;

typedef struct painter {
    void (*begin)(void *surface, int32_t width, int32_t height);
    void (*squares)(void *surface, spot corner, double side, const mosaic *squares);
    void (*line)(void *surface, const spot *points, size_t count, stroke pen);
    void (*disc)(void *surface, spot centre, double radius, ink fill);
    void (*label)(void *surface, spot baseline, ink fill, const char *words);
    void *surface;

    /* Only for a scene with a clock. What is painted from one call to the next is shown from that
     * frame on, or only in it. Frame 0 ends that. */
    void (*show_from)(void *surface, uint32_t frame, bool is_only);
    void (*patch)(void *surface, spot corner, double side, ink fill, route tiles);
} painter;

void paint_scene(mb_arena *arena, const scene *view, const painter *brush);
void paint_panel(mb_arena *arena, const scene *view, const panel *part, const painter *brush);

/* Empty in a build without libpng. */
mb_span mosaic_as_png(mb_arena *arena, const mosaic *pixels, const palette *inks);

/* The last rows hang below the baseline. Whatever is not printable ASCII looks like `?`. */
enum { GLYPH_COLUMNS = 5, GLYPH_ROWS = 9, ROWS_ABOVE_BASELINE = 7 };
bool glyph_has_dot(char character, mb_point at);

#endif
