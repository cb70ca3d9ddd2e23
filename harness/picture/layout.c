/* Lays a scene out: panels in rows, and a legend below. Things differ in shape as well as in
 * colour, and the two paths are blue and vermilion, which colour-blind eyes tell apart. */
#include <math.h>

#include "harness/picture/painter.h"

enum { MARGIN = 16, MOST_SQUARES = 2000, LARGEST_SIDE = 30 };

const uint32_t ink_colours[INK_COUNT] = {
    0xffffff, 0x1a1a1a, 0x3b3f46, 0xc9b99b, 0xc4c4ee, 0xa9d6f5, 0x0072b2, 0xd55e00, 0xfff7b8,
    0xf6f0a6, 0xe7e996, 0xd3e18a, 0xbbd883, 0xa1cd80, 0x86c180, 0x6bb381, 0x53a482, 0x3e9481};

typedef struct frame {
    mb_arena *arena;
    const mb_maze *maze;
    const painter *brush;
    int32_t step; /* tiles to a square: above 1 only for huge mazes */
    double side;  /* of a square */
    spot corner;  /* of the panel in hand */
} frame;

static spot centre_of(const frame *at, mb_point tile)
{
    return (spot){at->corner.x + (tile.x + 0.5) * at->side / at->step,
                  at->corner.y + (tile.y + 0.5) * at->side / at->step};
}

static mosaic shade(const frame *at, const panel *view)
{
    static const uint8_t inks[] = {[MB_WALL] = INK_WALL,
                                   [MB_FLOOR] = INK_PAPER,
                                   [MB_ROUGH] = INK_ROUGH,
                                   [MB_WATER] = INK_WATER};
    const mb_grid *grid = &at->maze->grid;
    mosaic made = {(grid->width - 1) / at->step + 1, (grid->height - 1) / at->step + 1};
    made.inks = NEW(at->arena, uint8_t, (size_t)made.width * (size_t)made.height);
    for (int32_t y = 0; y < made.height; y++)
        for (int32_t x = 0; x < made.width; x++)
            made.inks[y * made.width + x] =
                inks[mb_tile_at(grid, (mb_point){x * at->step, y * at->step})];
    for (size_t i = 0; i < view->explored.count; i++) {
        const mb_point tile = mb_point_of(grid, view->explored.items[i]);
        if (mb_inside(grid, tile))
            made.inks[tile.y / at->step * made.width + tile.x / at->step] =
                (uint8_t)(INK_RAMP + i * RAMP_STEPS / view->explored.count);
    }
    for (mb_point tile = {0, 0}; view->tiles && tile.y < grid->height; tile.y++)
        for (tile.x = 0; tile.x < grid->width; tile.x++)
            if (mb_bit(view->tiles, mb_cell_at(grid, tile)))
                made.inks[tile.y / at->step * made.width + tile.x / at->step] = INK_TILE;
    return made;
}

/* Keeps only the corners, and on a long route not all of those. */
static void draw_route(const frame *at, route way, stroke pen)
{
    enum { MOST_POINTS = 40000 };
    LIST(spot) points = {0};
    const size_t stride = way.count / MOST_POINTS + 1;
    for (size_t i = 0; i < way.count; i++) {
        const mb_point *tile = &way.items[i];
        const bool is_end = i == 0 || i + 1 == way.count;
        if (is_end || (stride > 1 ? i % stride == 0
                                  : mb_direction_between(tile[-1], *tile) !=
                                        mb_direction_between(*tile, tile[1])))
            PUSH(at->arena, points, centre_of(at, *tile));
    }
    if (points.count > 1)
        at->brush->line(at->brush->sheet, points.items, points.count, pen);
}

static stroke best_pen(double side)
{
    return (stroke){INK_BEST, fmax(side * 0.42, 1.5)};
}

static stroke wrong_pen(double side)
{
    return (stroke){INK_WRONG, fmax(side * 0.2, 1.5), .is_dashed = true};
}

static void draw_ring(const painter *brush, spot centre, double radius, ink colour)
{
    spot points[25];
    for (size_t i = 0; i < MB_COUNT(points); i++)
        points[i] = (spot){centre.x + radius * cos(M_PI * (double)i / 12),
                           centre.y + radius * sin(M_PI * (double)i / 12)};
    brush->line(brush->sheet, points, MB_COUNT(points), (stroke){INK_PAPER, radius / 4 + 2.5});
    brush->line(brush->sheet, points, MB_COUNT(points), (stroke){colour, radius / 4 + 0.5});
}

static void draw_cross(const painter *brush, spot centre, double radius)
{
    for (int32_t slope = -1; slope <= 1; slope += 2) {
        const spot ends[] = {{centre.x - radius, centre.y - slope * radius},
                             {centre.x + radius, centre.y + slope * radius}};
        brush->line(brush->sheet, ends, 2, (stroke){INK_WRONG, fmax(radius / 2, 1)});
    }
}

static void draw_miscounts(const frame *at, const panel *view)
{
    enum { MOST_MARKS = 4000 };
    const mb_grid *grid = &at->maze->grid;
    const double radius = fmax(at->side * 0.26, 1.5);
    size_t marks = 0;
    for (mb_cell cell = 0; cell < mb_cell_count(grid) && marks < MOST_MARKS; cell++) {
        if (mb_bit(view->counted, cell) == mb_bit(view->tiles, cell))
            continue;
        const spot centre = centre_of(at, mb_point_of(grid, cell));
        if (mb_bit(view->counted, cell))
            draw_cross(at->brush, centre, radius);
        else
            at->brush->disc(at->brush->sheet, centre, radius, INK_WRONG);
        marks++;
    }
}

static void draw_end(const frame *at, mb_cell cell, const char *letter)
{
    const spot centre = centre_of(at, mb_point_of(&at->maze->grid, cell));
    const double radius = fmax(at->side * 0.4, 8);
    at->brush->disc(at->brush->sheet, centre, radius + 1, INK_PAPER);
    at->brush->disc(at->brush->sheet, centre, radius, INK_TEXT);
    at->brush->label(at->brush->sheet,
                     (spot){centre.x - LETTER_WIDTH / 2.0, centre.y + LETTER_HEIGHT / 2.0},
                     INK_PAPER, letter);
}

static void draw_panel(const frame *at, const panel *view)
{
    const painter *brush = at->brush;
    const mosaic squares = shade(at, view);
    const spot near = at->corner,
               far = {near.x + squares.width * at->side, near.y + squares.height * at->side};
    brush->squares(brush->sheet, near, at->side, &squares);
    brush->line(brush->sheet, (spot[]){near, {far.x, near.y}, far, {near.x, far.y}, near}, 5,
                (stroke){INK_WALL, 1});
    if (view->title)
        brush->label(brush->sheet, (spot){near.x, near.y - 12}, INK_TEXT, view->title);
    if (view->caption)
        brush->label(brush->sheet, (spot){near.x, far.y + LINE_HEIGHT}, INK_TEXT, view->caption);
    draw_route(at, view->best, best_pen(at->side));
    stroke pen = wrong_pen(at->side);
    draw_route(at, view->wrong, (stroke){INK_PAPER, pen.width * 1.4, .is_dashed = false});
    draw_route(at, view->wrong, pen);
    if (view->counted && view->tiles)
        draw_miscounts(at, view);
    if (view->parting)
        draw_ring(brush, centre_of(at, *view->parting), fmax(at->side * 0.6, 12), INK_TEXT);
    draw_end(at, at->maze->goal, "E");
    draw_end(at, at->maze->start, "S");
}

typedef enum symbol {
    BEST,
    WRONG,
    PARTING,
    TILES,
    EXTRA,
    MISSED,
    EXPLORED,
    ROUGH,
    WATER,
    SYMBOL_COUNT
} symbol;

static bool has_more(const mb_grid *grid, const uint64_t *plane, const uint64_t *than)
{
    for (size_t i = 0; plane && than && i < mb_cell_count(grid) / 64; i++)
        if (plane[i] & ~than[i])
            return true;
    return false;
}

/* Sets the meaning of each symbol that some panel uses. */
static void find_meanings(mb_arena *arena, const scene *view, const char *meanings[SYMBOL_COUNT])
{
    const mb_grid *grid = &view->maze->grid;
    EACH (part, view->panels) {
        const char *own[SYMBOL_COUNT] = {
            [BEST] = part->best.count ? part->best_label : NULL,
            [WRONG] = part->wrong.count ? part->wrong_label : NULL,
            [PARTING] = part->parting ? "where they part" : NULL,
            [TILES] = part->tiles ? "on some best path" : NULL,
            [EXTRA] = has_more(grid, part->counted, part->tiles)
                          ? format(arena, "wrongly counted by %s", part->counter)
                          : NULL,
            [MISSED] = has_more(grid, part->tiles, part->counted)
                           ? format(arena, "missed by %s", part->counter)
                           : NULL,
            [EXPLORED] = part->explored.count ? "explored, first to last" : NULL,
            [ROUGH] = grid->rough ? "stops a slide" : NULL,
            [WATER] = grid->water ? "water" : NULL,
        };
        for (size_t i = 0; i < SYMBOL_COUNT; i++)
            meanings[i] = own[i] ? own[i] : meanings[i];
    }
}

enum { SYMBOL_WIDTH = 40 };

static void draw_symbol(const painter *brush, symbol which, spot left)
{
    const spot middle = {left.x + SYMBOL_WIDTH / 2.0, left.y},
               ends[] = {left, {left.x + SYMBOL_WIDTH - 2, left.y}};
    uint8_t inks[3 * RAMP_STEPS];
    for (size_t i = 0; i < MB_COUNT(inks); i++)
        inks[i] = (uint8_t)(which == TILES   ? INK_TILE
                            : which == ROUGH ? INK_ROUGH
                            : which == WATER ? INK_WATER
                                             : INK_RAMP + i % RAMP_STEPS);
    if (which == BEST || which == WRONG)
        brush->line(brush->sheet, ends, 2, (which == BEST ? best_pen : wrong_pen)(16));
    else if (which == PARTING)
        draw_ring(brush, middle, 7, INK_TEXT);
    else if (which == EXTRA)
        draw_cross(brush, middle, 5);
    else if (which == MISSED)
        brush->disc(brush->sheet, middle, 5, INK_WRONG);
    else
        brush->squares(brush->sheet, (spot){left.x, left.y - 6}, 4, &(mosaic){RAMP_STEPS, 3, inks});
}

static int32_t label_width(const char *words)
{
    return words ? (int32_t)MB_MIN(strlen(words), 200) * LETTER_WIDTH : 0;
}

void paint_scene(mb_arena *arena, const scene *view, const painter *brush)
{
    const mb_grid *grid = &view->maze->grid;
    const int32_t count = (int32_t)view->panels.count, longest = MB_MAX(grid->width, grid->height);
    const int32_t columns = count == 4 ? 2 : MB_MIN(count, 3),
                  rows = (count + columns - 1) / columns;
    const int32_t step = (longest - 1) / (MOST_SQUARES / MB_MIN(count, 2)) + 1;
    const int32_t side = MB_MAX(MB_MIN((count > 1 ? 430 : 850) / longest, LARGEST_SIDE), 1);

    int32_t pitch = ((grid->width - 1) / step + 1) * side, legend_width = 0, legend_height = 0;
    EACH (part, view->panels)
        pitch = MB_MAX(pitch, MB_MAX(label_width(part->title), label_width(part->caption)));
    pitch += MARGIN;
    const int32_t rise = ((grid->height - 1) / step + 1) * side + 3 * LINE_HEIGHT + MARGIN;
    const char *meanings[SYMBOL_COUNT] = {0};
    find_meanings(arena, view, meanings);
    for (size_t i = 0; i < SYMBOL_COUNT; i++) {
        legend_width = MB_MAX(legend_width, SYMBOL_WIDTH + 2 * MARGIN + label_width(meanings[i]));
        legend_height += meanings[i] ? LINE_HEIGHT : 0;
    }

    brush->begin(brush->sheet, MARGIN + MB_MAX(columns * pitch, legend_width),
                 MARGIN + rows * rise + legend_height);
    for (int32_t i = 0; i < count; i++) {
        const int32_t x = MARGIN + i % columns * pitch,
                      y = MARGIN + LINE_HEIGHT + i / columns * rise;
        draw_panel(&(frame){arena, view->maze, brush, step, side, {x, y}}, &view->panels.items[i]);
    }
    spot at = {MARGIN, MARGIN + rows * rise};
    for (symbol which = BEST; which < SYMBOL_COUNT; which++) {
        if (!meanings[which])
            continue;
        draw_symbol(brush, which, at);
        brush->label(brush->sheet, (spot){at.x + SYMBOL_WIDTH + 12, at.y + LETTER_HEIGHT / 2.0},
                     INK_TEXT, meanings[which]);
        at.y += LINE_HEIGHT;
    }
}
