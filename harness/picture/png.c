/* Paints on a mosaic of pixels, at twice the layout's size, and has libpng pack it. */
#include <math.h>

#include "harness/formats/image_writer.h"
#include "harness/picture/painter.h"

static const int32_t zoom = 2, dot = 3; /* pixels to a unit, and to a dot of a letter */

typedef struct raster {
    mb_arena *arena;
    mosaic pixels;
} raster;

static void set_pixel(const raster *image, int32_t x, int32_t y, ink colour)
{
    if (x >= 0 && x < image->pixels.width && y >= 0 && y < image->pixels.height)
        image->pixels.inks[(size_t)y * (size_t)image->pixels.width + (size_t)x] = (uint8_t)colour;
}

static void fill_square(const raster *image, int32_t left, int32_t top, int32_t side, ink colour)
{
    for (int32_t y = top; y < top + side; y++)
        for (int32_t x = left; x < left + side; x++)
            set_pixel(image, x, y, colour);
}

static int32_t zoomed(double length)
{
    return (int32_t)lround(length * zoom);
}

static void begin(void *surface, int32_t width, int32_t height)
{
    raster *image = surface;
    image->pixels = (mosaic){width * zoom, height * zoom};
    image->pixels.inks =
        NEW(image->arena, uint8_t, (size_t)image->pixels.width * (size_t)image->pixels.height);
}

static void squares(void *surface, spot corner, double side, const mosaic *all)
{
    EACH_POINT (at, all)
        fill_square(surface, zoomed(corner.x + at.x * side), zoomed(corner.y + at.y * side),
                    zoomed(side), all->inks[at.y * all->width + at.x]);
}

static void disc(void *surface, spot centre, double radius, ink fill)
{
    for (int32_t y = zoomed(centre.y - radius) - 1; y <= zoomed(centre.y + radius); y++)
        for (int32_t x = zoomed(centre.x - radius) - 1; x <= zoomed(centre.x + radius); x++) {
            const double dx = (x + 0.5) / zoom - centre.x, dy = (y + 0.5) / zoom - centre.y;
            if (dx * dx + dy * dy <= radius * radius)
                set_pixel(surface, x, y, fill);
        }
}

/* Stamps a disc at every pixel along the way. */
static void line(void *surface, const spot *points, size_t count, stroke pen)
{
    double travelled = 0;
    for (const spot *from = points; from + 1 < points + count; from++) {
        const spot way = {from[1].x - from->x, from[1].y - from->y};
        const double length = hypot(way.x, way.y);
        const int32_t steps = zoomed(length) + 1;
        for (int32_t i = 0; i <= steps; i++) {
            const double part = (double)i / steps;
            if (!pen.is_dashed ||
                fmod(travelled + part * length, 3.5 * pen.width) < 1.5 * pen.width)
                disc(surface, (spot){from->x + part * way.x, from->y + part * way.y}, pen.width / 2,
                     pen.ink);
        }
        travelled += length;
    }
}

static void label(void *surface, spot baseline, ink fill, const char *words)
{
    const int32_t top = zoomed(baseline.y) - ROWS_ABOVE_BASELINE * dot;
    for (int32_t left = zoomed(baseline.x) + 1; *words; words++) {
        if ((*words & 0xc0) == 0x80)
            continue; /* the rest of a character that has been drawn */
        for (int32_t y = 0; y < GLYPH_ROWS; y++)
            for (int32_t x = 0; x < GLYPH_COLUMNS; x++)
                if (glyph_has_dot(*words, (mb_point){x, y}))
                    fill_square(surface, left + x * dot, top + y * dot, dot, fill);
        left += letter_width * zoom;
    }
}

mb_span mosaic_as_png(mb_arena *arena, const mosaic *pixels, const palette *inks)
{
    uint8_t channels[INK_COUNT][3];
    for (size_t i = 0; i < INK_COUNT; i++)
        for (size_t channel = 0; channel < 3; channel++)
            channels[i][channel] = (uint8_t)(inks->colours[i] >> (16 - 8 * channel));
    return encode_png(arena, (extent){pixels->width, pixels->height}, pixels->inks, channels[0],
                      INK_COUNT);
}

mb_span scene_as_png(mb_arena *arena, const scene *view)
{
    raster image = {.arena = arena};
    paint_scene(arena, view, &(painter){begin, squares, line, disc, label, &image});
    const palette inks = palette_for(mb_ruleset_of(view->maze->rules));
    return mosaic_as_png(arena, &image.pixels, &inks);
}
