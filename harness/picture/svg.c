#include "harness/picture/painter.h"
#include "harness/support/escape.h"

typedef struct drawing {
    text out;
    palette inks;
} drawing;

static void begin(void *sheet, int32_t width, int32_t height)
{
    drawing *svg = sheet;
    putf(&svg->out,
         "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
         "width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\" font-family=\"monospace\" "
         "font-size=\"15\">\n"
         "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n",
         width, height, width, height);
}

/* One path of horizontal runs for all the squares of an ink. */
static void put_runs(drawing *svg, const mosaic *squares, ink colour)
{
    text *out = &svg->out;
    if (svg->inks.colours[colour] == svg->inks.colours[INK_PAPER] ||
        !memchr(squares->inks, (int)colour, (size_t)squares->width * (size_t)squares->height))
        return;
    putf(out, "<path fill=\"#%06x\" d=\"", svg->inks.colours[colour]);
    for (int32_t y = 0; y < squares->height; y++) {
        const uint8_t *row = squares->inks + (size_t)y * (size_t)squares->width;
        for (int32_t x = 0, end = 0; x < squares->width; x = end + 1) {
            for (end = x; end < squares->width && row[end] == colour;)
                end++;
            if (end > x)
                putf(out, "M%d %dh%dv1H%dz", x, y, end - x, x);
        }
    }
    put(out, "\"/>\n");
}

/* A large mosaic goes in as a PNG, which is a tenth of the size and much quicker to show. */
static void squares(void *sheet, spot corner, double side, const mosaic *all)
{
    enum { MOST_AS_PATHS = 200 * 200 };
    drawing *svg = sheet;
    text *out = &svg->out;
    putf(out, "<g transform=\"translate(%g %g) scale(%g)\" shape-rendering=\"crispEdges\">\n",
         corner.x, corner.y, side);
    if (all->width * all->height > MOST_AS_PATHS) {
        putf(out,
             "<image width=\"%d\" height=\"%d\" image-rendering=\"optimizeSpeed\" "
             "style=\"image-rendering:pixelated\" xlink:href=\"",
             all->width, all->height);
        put_data_uri(out, "image/png", mosaic_as_png(out->arena, all, &svg->inks));
        put(out, "\"/>\n");
    } else {
        for (ink colour = INK_PAPER; colour < INK_COUNT; colour++)
            put_runs(svg, all, colour);
    }
    put(out, "</g>\n");
}

static void line(void *sheet, const spot *points, size_t count, stroke pen)
{
    drawing *svg = sheet;
    putf(&svg->out,
         "<path fill=\"none\" stroke=\"#%06x\" stroke-width=\"%.3g\" stroke-linejoin=\"round\" "
         "stroke-linecap=\"round\" ",
         svg->inks.colours[pen.ink], pen.width);
    if (pen.is_dashed)
        putf(&svg->out, "stroke-dasharray=\"%.3g %.3g\" ", 1.5 * pen.width, 2 * pen.width);
    putf(&svg->out, "d=\"M%.5g %.5gl", points[0].x, points[0].y);
    for (size_t i = 1; i < count; i++)
        putf(&svg->out, " %.5g %.5g", points[i].x - points[i - 1].x, points[i].y - points[i - 1].y);
    put(&svg->out, "\"/>\n");
}

static void disc(void *sheet, spot centre, double radius, ink fill)
{
    drawing *svg = sheet;
    putf(&svg->out, "<circle cx=\"%g\" cy=\"%g\" r=\"%g\" fill=\"#%06x\"/>\n", centre.x, centre.y,
         radius, svg->inks.colours[fill]);
}

static void label(void *sheet, spot baseline, ink fill, const char *words)
{
    drawing *svg = sheet;
    text *out = &svg->out;
    putf(out, "<text x=\"%g\" y=\"%g\" fill=\"#%06x\">%s</text>\n", baseline.x, baseline.y,
         svg->inks.colours[fill], for_markup(out->arena, words));
}

mb_span scene_as_svg(mb_arena *arena, const scene *view)
{
    drawing svg = {{arena}, palette_for(mb_ruleset_of(view->maze->rules))};
    paint_scene(arena, view, &(painter){begin, squares, line, disc, label, &svg});
    put(&svg.out, "</svg>\n");
    return span_of(&svg.out);
}
