/* Lays a scene out: panels in rows, and a legend below. Things differ in shape as well as in
 * colour, and the two paths are blue and vermilion, which colour-blind eyes tell apart. */
#include <math.h>

#include "harness/picture/legend.h"
#include "harness/picture/replay.h"

enum { MARGIN = 16, MOST_SQUARES = 2000, LARGEST_SIDE = 30 };

/* The darkest shade is still far lighter than a wall. */
static uint32_t darkened(uint32_t colour, uint32_t shade)
{
    uint32_t darker = 0;
    for (uint32_t shift = 0; shift < 24; shift += 8)
        darker |= (colour >> shift & 0xff) * (100 - 7 * shade) / 100 << shift;
    return darker;
}

palette palette_for(const mb_ruleset *rules)
{
    palette inks = {{[INK_PAPER] = 0xffffff,
                     [INK_TEXT] = 0x1a1a1a,
                     [INK_FRAME] = 0x3b3f46,
                     [INK_BEST_TILE] = 0xa9d6f5,
                     [INK_BEST] = 0x0072b2,
                     [INK_WRONG] = 0xd55e00}};
    static const uint32_t ramp[RAMP_STEPS] = {0xfff7b8, 0xf6f0a6, 0xe7e996, 0xd3e18a, 0xbbd883,
                                              0xa1cd80, 0x86c180, 0x6bb381, 0x53a482, 0x3e9481};
    memcpy(inks.colours + INK_RAMP, ramp, sizeof ramp);
    for (const mb_tile_kind *kind = rules->tiles; kind < rules->tiles + rules->tile_count; kind++)
        inks.colours[ink_of(rules, kind)] = kind->ink;
    for (size_t step = 0; step <= RAMP_STEPS; step++)
        for (uint32_t shade = 0; shade < SHADES; shade++)
            inks.colours[shaded_ink(step, shade)] =
                darkened(step < RAMP_STEPS ? ramp[step] : rules->tiles->ink, shade);
    return inks;
}

typedef struct scene_layout {
    mb_arena *arena;
    const mb_maze *maze;
    const painter *brush;
    int32_t step; /* tiles to a square: above 1 only for huge mazes */
    double side;  /* of a square */
    spot corner;  /* of the panel in hand */
    const replay_clock *clock;
} scene_layout;

/* The least side of a square that has room for its weight. */
static int32_t side_for_weights(const mb_maze *maze)
{
    return MB_MAX(44, letter_width * widest_tile(maze) + 8);
}

/* Of paths and marks. They must leave room for a written weight. */
static double mark_size(const scene_layout *self)
{
    return fmin(self->side, LARGEST_SIDE);
}

static spot centre_of(const scene_layout *self, mb_point tile)
{
    return (spot){self->corner.x + (tile.x + 0.5) * self->side / self->step,
                  self->corner.y + (tile.y + 0.5) * self->side / self->step};
}

/* A wide range of weights goes by their logarithms, or nearly all would have the lightest shade. */
static size_t shade_of(const mb_maze *maze, mb_point tile)
{
    const mb_weights *weights = mb_weights_of(&maze->grid);
    if (weights->most == weights->least)
        return 0;
    const mb_ruleset *rules = mb_ruleset_of(maze->rules);
    const double own = heaviness_of(rules, mb_value_at(maze, tile)),
                 least = heaviness_of(rules, weights->least),
                 most = heaviness_of(rules, weights->most);
    const double share = least > 0 && most > 20 * least ? log(own / least) / log(most / least)
                                                        : (own - least) / (most - least);
    return (size_t)lround(share * (SHADES - 1));
}

/* Over the ink that the square has so far. */
static ink weighted_ink(const mb_maze *maze, mb_point tile, ink under)
{
    const mb_ruleset *rules = mb_ruleset_of(maze->rules);
    if (mb_is_wall_at(maze, tile))
        return ink_of(rules, mb_kind_of_tile(rules, MB_WALL));
    return shaded_ink(MB_MIN(under - INK_RAMP, RAMP_STEPS), shade_of(maze, tile));
}

static mosaic mosaic_of(const scene_layout *self, const panel *view)
{
    const mb_ruleset *rules = mb_ruleset_of(self->maze->rules);
    uint8_t inks[MB_WATER + 1] = {0};
    for (const mb_tile_kind *kind = rules->tiles; kind < rules->tiles + rules->tile_count; kind++)
        inks[kind->tile] = (uint8_t)ink_of(rules, kind);
    const mb_grid *grid = &self->maze->grid;
    mosaic made = {(grid->width - 1) / self->step + 1, (grid->height - 1) / self->step + 1};
    made.inks = NEW(self->arena, uint8_t, (size_t)made.width * (size_t)made.height);
    for (size_t i = 0; i < view->explored.count; i++) {
        const mb_point tile = mb_point_of(grid, view->explored.items[i].cell);
        if (mb_inside(grid, tile))
            made.inks[tile.y / self->step * made.width + tile.x / self->step] =
                (uint8_t)(INK_RAMP + i * RAMP_STEPS / view->explored.count);
    }
    EACH_POINT (square, &made) {
        const mb_point tile = {square.x * self->step, square.y * self->step};
        uint8_t *own = &made.inks[square.y * made.width + square.x];
        *own = *own == INK_PAPER ? inks[mb_tile_at(grid, tile)] : *own;
        *own = shows_values(self->maze) ? (uint8_t)weighted_ink(self->maze, tile, *own) : *own;
    }
    if (view->tiles)
        EACH_POINT (tile, grid)
            if (mb_bit(view->tiles, mb_cell_at(grid, tile)))
                made.inks[tile.y / self->step * made.width + tile.x / self->step] = INK_BEST_TILE;
    return made;
}

static bool is_bend(mb_point before, mb_point at, mb_point after)
{
    const int64_t in[] = {at.x - before.x, at.y - before.y},
                  out[] = {after.x - at.x, after.y - at.y};
    return in[0] * out[1] != in[1] * out[0] || in[0] * out[0] + in[1] * out[1] < 0;
}

/* Keeps only the bends, and on a long route not all of those. */
static void draw_route(const scene_layout *self, route way, stroke pen)
{
    enum { MOST_POINTS = 40000 };
    LIST(spot) points = {0};
    const size_t stride = way.count / MOST_POINTS + 1;
    for (size_t i = 0; i < way.count; i++) {
        const mb_point *tile = &way.items[i];
        const bool is_end = i == 0 || i + 1 == way.count;
        if (is_end || (stride > 1 ? i % stride == 0 : is_bend(tile[-1], *tile, tile[1])))
            PUSH(self->arena, points, centre_of(self, *tile));
    }
    if (points.count > 1)
        self->brush->line(self->brush->surface, points.items, points.count, pen);
}

static void draw_miscounts(const scene_layout *self, const panel *view)
{
    enum { MOST_MARKS = 4000 };
    const mb_grid *grid = &self->maze->grid;
    const double radius = fmax(self->side * 0.26, 1.5);
    size_t marks = 0;
    for (mb_cell cell = 0; cell < mb_cell_count(grid) && marks < MOST_MARKS; cell++) {
        if (mb_bit(view->counted, cell) == mb_bit(view->tiles, cell))
            continue;
        const spot centre = centre_of(self, mb_point_of(grid, cell));
        if (mb_bit(view->counted, cell))
            draw_cross(self->brush, centre, radius);
        else
            self->brush->disc(self->brush->surface, centre, radius, INK_WRONG);
        marks++;
    }
}

/* Heavy ground that was explored late is too dark for dark text. */
static ink text_ink_on(uint32_t colour)
{
    enum { LEAST_GREEN = 0x78 };
    return (colour >> 8 & 0xff) < LEAST_GREEN ? INK_PAPER : INK_TEXT;
}

/* In the top left of each square, clear of the paths, if there is room. */
static void write_weights(const scene_layout *self, const mosaic *ground)
{
    const palette inks = palette_for(mb_ruleset_of(self->maze->rules));
    const mb_grid *grid = &self->maze->grid;
    if (self->side < side_for_weights(self->maze))
        return;
    EACH_POINT (tile, grid)
        if (!mb_is_wall_at(self->maze, tile))
            self->brush->label(
                self->brush->surface,
                (spot){self->corner.x + tile.x * self->side + 2,
                       self->corner.y + tile.y * self->side + letter_height + 3},
                text_ink_on(inks.colours[ground->inks[tile.y * ground->width + tile.x]]),
                spell_tile(mb_ruleset_of(self->maze->rules), mb_value_at(self->maze, tile)).text);
}

static void draw_end(const scene_layout *self, mb_point tile, const char *letter)
{
    const spot centre = centre_of(self, tile);
    const double radius = fmax(mark_size(self) * 0.4, 8);
    self->brush->disc(self->brush->surface, centre, radius + 1, INK_PAPER);
    self->brush->disc(self->brush->surface, centre, radius, INK_TEXT);
    self->brush->label(self->brush->surface,
                       (spot){centre.x - letter_width / 2.0, centre.y + letter_height / 2.0},
                       INK_PAPER, letter);
}

/* If there is room for them, and with the further goals. */
static void draw_thin_walls(const scene_layout *self)
{
    enum { LEAST_SIDE = 3 };
    const stroke pen = {INK_FRAME, fmax(self->side / 10, 1)};
    if (self->side < LEAST_SIDE)
        return;
    EACH_POINT (tile, &self->maze->grid) {
        const mb_value bits = mb_value_at(self->maze, tile) - 1;
        const spot far = {self->corner.x + (tile.x + 1) * self->side,
                          self->corner.y + (tile.y + 1) * self->side};
        if (bits & EAST_WALL)
            self->brush->line(self->brush->surface, (spot[]){{far.x, far.y - self->side}, far}, 2,
                              pen);
        if (bits & SOUTH_WALL)
            self->brush->line(self->brush->surface, (spot[]){{far.x - self->side, far.y}, far}, 2,
                              pen);
        if (bits & OTHER_GOAL)
            draw_end(self, tile, "E");
    }
}

/* Each tile takes its final ink in the frame in which it was first expanded. */
static void draw_replay(const scene_layout *self, const panel *view, const mosaic *finished)
{
    const painter *brush = self->brush;
    const visit *next = view->explored.items;
    size_t left = view->explored.count;
    while (left > 0) {
        const uint32_t frame = frame_of(self->clock, next->expanded);
        route tiles[INK_COUNT] = {0};
        for (; left > 0 && frame_of(self->clock, next->expanded) == frame; next++, left--) {
            const mb_point tile = mb_point_of(&self->maze->grid, next->cell);
            if (mb_inside(&self->maze->grid, tile))
                PUSH(self->arena, tiles[finished->inks[tile.y * finished->width + tile.x]], tile);
        }
        brush->show_from(brush->surface, frame, false);
        for (ink fill = INK_PAPER; fill < INK_COUNT; fill++)
            if (tiles[fill].count > 0)
                brush->patch(brush->surface, self->corner, self->side, fill, tiles[fill]);
    }
}

static void draw_panel(const scene_layout *self, const panel *view)
{
    const painter *brush = self->brush;
    const mosaic squares = mosaic_of(self, view);
    const spot near = self->corner,
               far = {near.x + squares.width * self->side, near.y + squares.height * self->side};
    const bool is_replayed = self->clock && view->explored.count > 0;
    const mosaic ground = is_replayed ? mosaic_of(self, &(panel){0}) : squares;
    brush->squares(brush->surface, near, self->side, &ground);
    if (view->title)
        brush->label(brush->surface, (spot){near.x, near.y - 12}, INK_TEXT, view->title);
    if (is_replayed) {
        draw_replay(self, view, &squares);
        brush->show_from(brush->surface, frame_of(self->clock, view->expanded), false);
    }
    if (view->caption)
        brush->label(brush->surface, (spot){near.x, far.y + line_height}, INK_TEXT, view->caption);
    draw_route(self, view->best, best_pen(mark_size(self)));
    if (is_replayed)
        brush->show_from(brush->surface, 0, false);
    if (has_thin_walls(self->maze))
        draw_thin_walls(self);
    brush->line(brush->surface, (spot[]){near, {far.x, near.y}, far, {near.x, far.y}, near}, 5,
                (stroke){INK_FRAME, 1});
    stroke pen = wrong_pen(mark_size(self));
    draw_route(self, view->wrong, (stroke){INK_PAPER, pen.width * 1.4, .is_dashed = false});
    draw_route(self, view->wrong, pen);
    if (view->counted && view->tiles)
        draw_miscounts(self, view);
    if (view->parting)
        draw_ring(brush, centre_of(self, *view->parting), fmax(mark_size(self) * 0.6, 12),
                  INK_TEXT);
    const route ends = ends_to_draw(self->maze, view, (mb_point[2]){0});
    EACH (end, ends)
        draw_end(self, *end, end == ends.items ? "E" : "S");
    if (shows_values(self->maze))
        write_weights(self, &ground);
}

/* Sets the step and the side, and returns the room that each panel takes. */
static extent measure_panels(const scene *view, scene_layout *self)
{
    const mb_grid *grid = &view->maze->grid;
    const mb_ruleset *rules = mb_ruleset_of(view->maze->rules);
    const int32_t count = (int32_t)view->panels.count, longest = MB_MAX(grid->width, grid->height);
    const int32_t largest = shows_values(view->maze) ? side_for_weights(view->maze) : LARGEST_SIDE;
    /* No shade can stand for a key or a label, so a script's small grid gets room for its tiles. */
    const bool needs_text = puzzle_of(rules)->tiles && longest <= 30;
    const int32_t room = count > 1 ? 430 : 850;
    const int32_t side =
        needs_text && count == 1 ? largest : MB_MAX(MB_MIN(room / longest, largest), 1);
    self->step = (longest - 1) / (MOST_SQUARES / MB_MIN(count, 2)) + 1;
    self->side = side;

    int32_t width = ((grid->width - 1) / self->step + 1) * side;
    EACH (part, view->panels)
        width = MB_MAX(width, MB_MAX(label_width(part->title), label_width(part->caption)));
    return (extent){width + MARGIN,
                    ((grid->height - 1) / self->step + 1) * side + 3 * line_height + MARGIN};
}

void paint_panel(mb_arena *arena, const scene *view, const panel *part, const painter *brush)
{
    scene_layout self = {arena, view->maze, brush,
                         .corner = {(double)MARGIN / 2, MARGIN + line_height},
                         .clock = view->clock};
    const extent room = measure_panels(view, &self);
    brush->begin(brush->surface, room.width, room.height);
    draw_panel(&self, part);
}

static void draw_clock(const scene_layout *self, spot baseline)
{
    for (uint32_t frame = 1; frame <= LAST_FRAME; frame++) {
        self->brush->show_from(self->brush->surface, frame, true);
        self->brush->label(self->brush->surface, baseline, INK_TEXT,
                           clock_reading(self->arena, self->clock, frame));
    }
    self->brush->show_from(self->brush->surface, 0, false);
}

void paint_scene(mb_arena *arena, const scene *view, const painter *brush)
{
    const int32_t count = (int32_t)view->panels.count;
    const int32_t columns = count == 4 ? 2 : MB_MIN(count, 3),
                  rows = (count + columns - 1) / columns;
    const int32_t top = MARGIN + (view->clock ? 3 * line_height / 2 : 0);
    scene_layout self = {arena, view->maze, brush, .clock = view->clock};
    const extent room = measure_panels(view, &self), key = legend_size(arena, view);
    brush->begin(brush->surface, MARGIN + MB_MAX(columns * room.width, key.width + MARGIN),
                 top + rows * room.height + key.height);
    if (view->clock)
        draw_clock(&self, (spot){MARGIN, MARGIN + letter_height});
    for (int32_t i = 0; i < count; i++) {
        const int32_t x = MARGIN + i % columns * room.width,
                      y = top + line_height + i / columns * room.height;
        self.corner = (spot){x, y};
        draw_panel(&self, &view->panels.items[i]);
    }
    draw_legend(arena, view, brush, (spot){MARGIN, top + rows * room.height});
}
