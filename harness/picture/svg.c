/* Paints as SVG. A replay is played by CSS, or by the script of the page that holds it. */
#include "harness/picture/legend.h"
#include "harness/picture/replay.h"
#include "harness/support/escape.h"

typedef struct drawing {
    text out;
    palette inks;
    bool is_in_frame;
} drawing;

static void begin(void *surface, int32_t width, int32_t height)
{
    drawing *svg = surface;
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
static void squares(void *surface, spot corner, double side, const mosaic *all)
{
    enum { MOST_AS_PATHS = 200 * 200 };
    drawing *svg = surface;
    text *out = &svg->out;
    putf(out, "<g transform=\"translate(%g %g) scale(%g)\" shape-rendering=\"crispEdges\">\n",
         corner.x, corner.y, side);
    const bool is_large = all->width * all->height > MOST_AS_PATHS;
    const mb_span png = is_large ? mosaic_as_png(out->arena, all, &svg->inks) : (mb_span){0};
    if (png.bytes) {
        putf(out,
             "<image width=\"%d\" height=\"%d\" image-rendering=\"optimizeSpeed\" "
             "style=\"image-rendering:pixelated\" xlink:href=\"",
             all->width, all->height);
        put_data_uri(out, "image/png", png);
        put(out, "\"/>\n");
    } else {
        for (ink colour = INK_PAPER; colour < INK_COUNT; colour++)
            put_runs(svg, all, colour);
    }
    put(out, "</g>\n");
}

static void line(void *surface, const spot *points, size_t count, stroke pen)
{
    drawing *svg = surface;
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

static void disc(void *surface, spot centre, double radius, ink fill)
{
    drawing *svg = surface;
    putf(&svg->out, "<circle cx=\"%g\" cy=\"%g\" r=\"%g\" fill=\"#%06x\"/>\n", centre.x, centre.y,
         radius, svg->inks.colours[fill]);
}

static void label(void *surface, spot baseline, ink fill, const char *words)
{
    drawing *svg = surface;
    text *out = &svg->out;
    putf(out, "<text x=\"%g\" y=\"%g\" fill=\"#%06x\">%s</text>\n", baseline.x, baseline.y,
         svg->inks.colours[fill], for_markup(out->arena, words));
}

/* A still picture shows the last frame. */
static void show_from(void *surface, uint32_t frame, bool is_only)
{
    drawing *svg = surface;
    put(&svg->out, svg->is_in_frame ? "</g>\n" : "");
    svg->is_in_frame = frame > 0;
    if (is_only && frame < LAST_FRAME)
        putf(&svg->out, "<g data-at=\"%u\" visibility=\"hidden\">", frame);
    else if (frame > 0)
        putf(&svg->out, "<g data-from=\"%u\">", frame);
}

static void patch(void *surface, spot corner, double side, ink fill, route tiles)
{
    drawing *svg = surface;
    putf(&svg->out,
         "<path transform=\"translate(%g %g) scale(%g)\" shape-rendering=\"crispEdges\" "
         "stroke=\"#%06x\" d=\"",
         corner.x, corner.y + side / 2, side, svg->inks.colours[fill]);
    EACH (tile, tiles)
        putf(&svg->out, "M%d %dh1", tile->x, tile->y);
    put(&svg->out, "\"/>");
}

/* Ten frames a second, and a pause at the finish. */
static void put_animation(text *out)
{
    const double frames = 1.25 * (double)LAST_FRAME;
    putf(out,
         "<style>@media (prefers-reduced-motion: no-preference) {\n"
         "[data-from],[data-at]{animation:%gs step-end infinite}\n",
         frames / 10);
    for (uint32_t frame = 1; frame <= LAST_FRAME; frame++) {
        const double start = 100 * frame / frames, end = 100 * (frame + 1) / frames;
        putf(out,
             "[data-from=\"%u\"]{animation-name:from%u}@keyframes "
             "from%u{0%%{opacity:0}%g%%{opacity:1}}\n",
             frame, frame, frame, start);
        putf(out,
             "[data-at=\"%u\"]{visibility:visible;opacity:0;animation-name:at%u}@keyframes "
             "at%u{%g%%{opacity:1}%g%%{opacity:0}}\n",
             frame, frame, frame, start, end);
    }
    put(out, "}</style>\n");
}

static painter painter_for(drawing *svg, mb_arena *arena, const scene *view)
{
    *svg = (drawing){{arena}, palette_for(mb_ruleset_of(view->maze->rules))};
    return (painter){begin, squares, line, disc, label, svg, show_from, patch};
}

static mb_span finish(drawing *svg)
{
    put(&svg->out, "</svg>\n");
    return span_of(&svg->out);
}

mb_span scene_as_svg(mb_arena *arena, const scene *view)
{
    drawing svg;
    const painter brush = painter_for(&svg, arena, view);
    paint_scene(arena, view, &brush);
    if (view->clock)
        put_animation(&svg.out);
    return finish(&svg);
}

mb_span panel_as_svg(mb_arena *arena, const scene *view, const panel *part)
{
    drawing svg;
    const painter brush = painter_for(&svg, arena, view);
    paint_panel(arena, view, part, &brush);
    return finish(&svg);
}

mb_span legend_as_svg(mb_arena *arena, const scene *view)
{
    drawing svg;
    const painter brush = painter_for(&svg, arena, view);
    const extent size = legend_size(arena, view);
    begin(&svg, size.width + line_height, size.height + line_height / 2);
    draw_legend(arena, view, &brush, (spot){line_height / 2.0, line_height * 0.75});
    return finish(&svg);
}
