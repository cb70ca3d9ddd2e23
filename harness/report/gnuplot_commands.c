/* Writes a chart as gnuplot commands. Data goes in datablocks and text in single quotes, so nothing
 * that a user has named can run. Ranges and ticks are set here, in the units that people read. */
#include <math.h>

#include "harness/report/gnuplot.h"
#include "harness/support/escape.h"

/* Colours differ in lightness too, and each has a shape of its own. */
static const char *const colours[] = {"#882255", "#e69f00", "#cc79a7", "#8c6d31", "#009e73",
                                      "#56b4e9", "#0072b2", "#d55e00", "#000000", "#7b3fe4",
                                      "#999933", "#ee3377", "#666666", "#44aa99", "#332288",
                                      "#aa4499", "#117733"};
static const int shapes[] = {9, 11, 13, 15, 5, 8, 7, 6, 4, 10, 12, 14};

enum { MOST_MARKERS = 15, LONGEST_KEY = 28, TICK_LETTERS = 10 };

/* How much room a chart has. Shrunk to a phone, a wide one would have letters too small to read. */
typedef struct chart_size {
    size_t width, plot_height, font; /* in pixels */
    size_t letters, name_letters;    /* across the chart; and of those, the most for a row's name */
} chart_size;

static const chart_size *size_for(medium kind)
{
    static const chart_size wide = {760, 490, 15, 90, 32}, narrow = {400, 340, 12, 54, 24};
    return kind == NARROW_SVG ? &narrow : &wide;
}

/* A row for each curve, with its name in place of a key. */
static bool has_rows(const chart *drawn)
{
    return drawn->y.scale == NAMES;
}

static size_t longest_label(const chart *drawn, size_t most)
{
    size_t longest = 0;
    EACH (line, drawn->curves)
        longest = MB_MAX(longest, strlen(line->label));
    return MB_MIN(longest, most);
}

/* The title and the ticks have only what the rows' names leave. */
static size_t letters_over_plot(const chart *drawn, const chart_size *room)
{
    return room->letters - (has_rows(drawn) ? longest_label(drawn, room->name_letters) : 0);
}

typedef struct range {
    double low, high;
} range;

static void widen(range *span, double value)
{
    if (value > 0)
        *span = (range){fmin(span->low, value), fmax(span->high, value)};
}

static range range_of(const chart *drawn, bool of_x)
{
    const bool shows_intervals = of_x == has_rows(drawn);
    range span = {INFINITY, 0};
    EACH (line, drawn->curves) {
        widen(&span, of_x ? line->aside.x : line->aside.y);
        EACH (dot, line->dots)
            widen(&span, of_x ? *dot : 0);
        EACH (point, line->marks) {
            widen(&span, of_x ? point->x : point->y);
            widen(&span, shows_intervals ? point->low : 0);
            widen(&span, shows_intervals ? point->high : 0);
        }
    }
    return span.high > 0 ? span : (range){1, 1};
}

static const char *round_label(mb_arena *arena, scale kind, double value)
{
    static const char *const units[][4] = {[DURATIONS] = {" ns", " µs", " ms", " s"},
                                           [BYTES] = {" B", " KiB", " MiB", " GiB"},
                                           [COUNTS] = {"", "k", "M", "G"},
                                           [FACTORS] = {"x", ",000x", ",000,000x", "e9x"}};
    const double step = kind == BYTES ? 1024 : 1000;
    size_t unit = 0;
    for (; unit < 3 && value >= step; unit++)
        value /= step;
    return format(arena, "%g%s", value, units[kind][unit]);
}

/* Powers of ten, with 2 and 5 between them if there is room; for bytes, powers of two. */
static tick_list round_ticks(mb_arena *arena, scale kind, range span)
{
    static const double multiples[] = {1, 2, 5};
    const double decades = log10(span.high / span.low);
    const double base = kind != BYTES ? 10 : decades < 2 ? 2 : decades < 4 ? 4 : 32;
    const size_t count = kind != BYTES && decades < 2.5 ? 3 : 1;
    tick_list ticks = {0};
    for (int32_t power = (int32_t)fmin(floor(log10(span.low)), 0) * (kind == FACTORS);
         pow(base, power) <= span.high; power++)
        for (size_t i = 0; i < count; i++)
            PUSH(arena, ticks,
                 (tick){multiples[i] * pow(base, power),
                        round_label(arena, kind, multiples[i] * pow(base, power))});
    return ticks;
}

static tick_list with_zero(mb_arena *arena, tick_list ticks, double at)
{
    tick_list kept = {0};
    PUSH(arena, kept, (tick){at, "none"});
    EACH (each, ticks)
        if (each->at > 3 * at)
            PUSH(arena, kept, *each);
    return kept;
}

/* Evenly fewer, if more than `most` are within the span. */
static tick_list thinned(mb_arena *arena, tick_list ticks, range span, size_t most)
{
    tick_list shown = {0};
    EACH (each, ticks)
        if (each->at >= span.low && each->at <= span.high)
            PUSH(arena, shown, *each);
    if (shown.count <= most)
        return ticks;
    const size_t stride = (shown.count + most - 1) / most;
    KEEP_IF(each, shown, (size_t)(each - shown.items) % stride == 0);
    return shown;
}

/* gnuplot takes a tick's label as a format. */
static void put_ticks(text *out, char name, tick_list ticks)
{
    putf(out, "set %ctics nomirror (", name);
    EACH (each, ticks)
        putf(out, "%s%s %.10g", each > ticks.items ? ", " : "",
             for_gnuplot(out->arena, for_percent_format(out->arena, each->label)), each->at);
    put(out, ")\n");
}

static const char *shortened(mb_arena *arena, const char *label, size_t length)
{
    return strlen(label) <= length ? label : format(arena, "%.*s...", (int)length - 3, label);
}

/* On two lines, if it is too long for one and has a space to break at. */
static void put_title(text *out, const char *title, size_t length)
{
    mb_arena *arena = out->arena;
    size_t end = strlen(title) > length ? length : 0;
    while (end > 0 && title[end] != ' ')
        end--;
    put(out, "set title ");
    if (end > 0)
        putf(out, "%s.\"\\n\".", for_gnuplot(arena, copy_span(arena, (mb_span){title, end})));
    putf(out, "%s\n",
         for_gnuplot(arena, shortened(arena, end > 0 ? title + end + 1 : title, length)));
}

static void put_axis(text *out, const chart *drawn, char name, const chart_size *room)
{
    const axis *own = name == 'x' ? &drawn->x : &drawn->y;
    range span = range_of(drawn, name == 'x');
    putf(out, "set %clabel %s\n", name, for_gnuplot(out->arena, own->label));
    if (own->scale == NAMES) {
        tick_list names = {0};
        EACH (line, drawn->curves)
            PUSH(out->arena, names,
                 (tick){(double)names.count + 1,
                        shortened(out->arena, line->label, room->name_letters)});
        putf(out, "set yrange [%zu.6:0.4]\n", names.count);
        put_ticks(out, name, names);
    } else if (own->scale == PERCENTAGES) {
        putf(out, "set %crange [0:100]\nset %ctics nomirror format '%%g%%%%'\n", name, name);
    } else if (own->scale == RATIOS) {
        const double margin = 0.1 * fmax(span.high - 1, 0.01);
        putf(out, "set %crange [%g:%g]\nset %ctics nomirror\n", name, 1 - margin,
             span.high + margin, name);
    } else {
        const double margin = fmax(pow(span.high / span.low, 0.04), sqrt(6 * span.low / span.high));
        span = (range){span.low / margin, fmax(span.high * margin, 1)};
        putf(out, "set logscale %c\nset %crange [%g:%g]\n", name, name, span.low, span.high);
        tick_list ticks =
            own->scale == SIZES ? drawn->sizes : round_ticks(out->arena, own->scale, span);
        ticks = own->zero_at > 0 ? with_zero(out->arena, ticks, own->zero_at) : ticks;
        if (name == 'x')
            ticks = thinned(out->arena, ticks, span, letters_over_plot(drawn, room) / TICK_LETTERS);
        put_ticks(out, name, ticks);
    }
}

/* From 1. It names the curve's datablocks, and under NAMES is its row. */
static size_t number_of(const chart *drawn, const curve *line)
{
    return (size_t)(line - drawn->curves.items) + 1;
}

/* Solvers that give up at the same size are set a little apart, so that all of them show. */
static mark aside_of(const chart *drawn, const curve *line)
{
    mark aside = line->aside;
    if (has_rows(drawn))
        return (mark){aside.x, (double)number_of(drawn, line)};
    const range span = range_of(drawn, true);
    for (const curve *other = drawn->curves.items; other < line; other++)
        aside.x /= other->aside.x == line->aside.x ? pow(span.high / span.low, 0.02) : 1;
    return aside;
}

/* They are spread about their row by the golden ratio, so that few hide each other. */
static void put_dots(text *out, const curve *line, size_t index)
{
    putf(out, "$dots%zu << END\n", index);
    for (size_t i = 0; i < line->dots.count; i++)
        putf(out, "%.4g %.3f\n", line->dots.items[i],
             (double)index + 0.6 * (fmod(0.5 + 0.618 * (double)i, 1) - 0.5));
    put(out, "END\n");
}

static void put_front(text *out, const curve *front, strings *plots)
{
    put(out, "$front << END\n");
    EACH (point, front->marks)
        putf(out, "%.6g %.6g\n", point->x, point->y);
    put(out, "END\n");
    PUSH(out->arena, *plots,
         "$front with fsteps lc rgb '#777777' dt 2 lw 1.5 title 'Pareto front'");
}

static bool has_intervals(const curve *line)
{
    EACH (point, line->marks)
        if (point->high > 0)
            return true;
    return false;
}

static void put_marks(text *out, const chart *drawn, const curve *line, size_t index)
{
    putf(out, "$marks%zu << END\n", index);
    EACH (point, line->marks) {
        const double middle = has_rows(drawn) ? point->x : point->y;
        putf(out, "%.6g %.6g %.6g %.6g\n", point->x, has_rows(drawn) ? (double)index : point->y,
             point->low > 0 ? point->low : middle, point->high > 0 ? point->high : middle);
    }
    put(out, "END\n");
}

/* With the mark that it is joined to: its row's, or that of the last size finished before it. */
static void put_aside(text *out, const chart *drawn, const curve *line, size_t index)
{
    const mark aside = aside_of(drawn, line), *joined = NULL;
    EACH (point, line->marks)
        if (has_rows(drawn) || point->x < line->aside.x)
            joined = point;
    putf(out, "$aside%zu << END\n%.6g %.6g\n", index, aside.x, aside.y);
    if (joined)
        putf(out, "%.6g %.6g\n", joined->x, has_rows(drawn) ? aside.y : joined->y);
    put(out, "END\n");
}

static const char *aside_shape(const chart *drawn, medium kind)
{
    return kind == TERMINAL ? "'X'" : has_rows(drawn) ? "1" : "2";
}

static void add_plots(mb_arena *arena, const chart *drawn, const curve *line, medium kind,
                      strings *plots)
{
    const size_t index = number_of(drawn, line);
    const bool is_row = has_rows(drawn);
    const char *ink = format(arena, "lc rgb '%s'", colours[line->style % MB_COUNT(colours)]);
    const char *shape =
        kind == TERMINAL ? format(arena, "pt '%c'", is_row ? 'O' : (char)('a' + (index - 1) % 26))
                         : format(arena, "pt %d", shapes[line->style % MB_COUNT(shapes)]);
    const char *title =
        is_row ? "notitle"
               : format(arena, "title %s",
                        for_gnuplot(arena, shortened(arena, line->label, LONGEST_KEY)));
    if (line->dots.count > 0 && kind != TERMINAL)
        addf(arena, plots, "$dots%zu with points lc rgb '#aaaaaa' pt 7 ps 0.35 notitle", index);
    if (has_intervals(line) && kind != TERMINAL)
        addf(arena, plots, "$marks%zu with %cerrorbars %s pt 0 notitle", index, is_row ? 'x' : 'y',
             ink);
    const char *data = line->marks.count > 0 ? format(arena, "$marks%zu", index) : "keyentry";
    const char *style = kind == TERMINAL || line->marks.count < 2 ? "points"
                        : line->is_dashed                         ? "linespoints dt 2"
                                                                  : "linespoints";
    const char *size = line->marks.count > MOST_MARKERS && kind != TERMINAL ? "ps 0.8 pi 10"
                       : line->marks.count == 1                             ? "ps 1.1"
                                                                            : "ps 0.8";
    addf(arena, plots, "%s with %s %s %s %s lw 1.8 %s", data, style, ink, shape, size, title);
    if (line->aside.x > 0 && kind != TERMINAL)
        addf(arena, plots, "$aside%zu with lines %s dt 3 notitle", index, ink);
    if (line->aside.x > 0)
        addf(arena, plots, "$aside%zu every ::0::0 with points %s pt %s ps 1.2 lw 2 notitle", index,
             ink, aside_shape(drawn, kind));
}

/* The key goes below the chart, in as many columns as its longest name allows. */
static size_t key_columns(const chart *drawn, const chart_size *room)
{
    enum { SAMPLE = 8 }; /* letters */
    const size_t longest = MB_MAX(longest_label(drawn, LONGEST_KEY), strlen("Pareto front"));
    const double letter = 0.6 * (double)room->font;
    return (size_t)((double)room->width / (letter * (double)(longest + SAMPLE)));
}

static void put_terminal(text *out, const chart *drawn, medium kind)
{
    const chart_size *room = size_for(kind);
    const size_t rows = drawn->curves.count, key_rows = rows / key_columns(drawn, room) + 1;
    const size_t height = has_rows(drawn) ? 150 + (drawn->x.scale == FACTORS ? 48 : 28) * rows
                                          : room->plot_height + (3 * room->font + 1) / 2 * key_rows;
    if (kind == TERMINAL)
        putf(out, "set terminal dumb size 100,%zu noenhanced nofeed\n",
             has_rows(drawn) ? 9 + 2 * rows : 30);
    else if (kind == PNG)
        putf(out,
             "set terminal pngcairo size %zu,%zu font 'sans,10' fontscale 2 linewidth 2 "
             "pointscale 2.4 background 'white' noenhanced\n",
             2 * room->width, 2 * height);
    else if (kind == PDF)
        putf(out,
             "set terminal pdfcairo size 6in,%.2fin font 'sans,12' pointscale 0.9 noenhanced\n",
             6.0 * (double)height / (double)room->width);
    else
        putf(out,
             "set terminal svg size %zu,%zu font 'sans-serif,%zu' background 'white' noenhanced\n",
             room->width, height, room->font);
    if (kind == NARROW_SVG && has_rows(drawn)) /* gnuplot's own margin is too generous */
        putf(out, "set lmargin %zu\n", 3 + 3 * longest_label(drawn, room->name_letters) / 4);
    put(out, "set encoding utf8\nset border 3 lc rgb '#555555'\nset errorbars 0.6\n");
    put(out, kind == TERMINAL ? "" : "set grid lc rgb '#dddddd' dt 1 lt 1\n");
    if (kind == TERMINAL)
        put(out, "set key outside right top Left reverse samplen 2\n");
    else
        putf(out, "set key below horizontal maxcols %zu Left reverse samplen 2 height 1\n",
             key_columns(drawn, room));
}

mb_span gnuplot_commands(mb_arena *arena, const chart *drawn, medium kind)
{
    text out = {.arena = arena};
    putf(&out, "# Draw again with: gnuplot %s.gp > %s.svg\n", drawn->name, drawn->name);
    put_terminal(&out, drawn, kind);
    put_title(&out, drawn->title, letters_over_plot(drawn, size_for(kind)));
    put_axis(&out, drawn, 'x', size_for(kind));
    put_axis(&out, drawn, 'y', size_for(kind));
    strings plots = {0};
    bool has_asides = false;
    if (drawn->front.marks.count > 1)
        put_front(&out, &drawn->front, &plots);
    EACH (line, drawn->curves) {
        const size_t index = number_of(drawn, line);
        if (line->dots.count > 0)
            put_dots(&out, line, index);
        put_marks(&out, drawn, line, index);
        if (line->aside.x > 0)
            put_aside(&out, drawn, line, index);
        add_plots(arena, drawn, line, kind, &plots);
        has_asides |= line->aside.x > 0;
    }
    if (has_asides)
        addf(arena, &plots, "keyentry with points lc rgb 'black' pt %s ps 1.2 lw 2 title '%s'",
             aside_shape(drawn, kind), drawn->aside_label);
    putf(&out, "plot %s\n", join(arena, plots, ", \\\n     "));
    return span_of(&out);
}
