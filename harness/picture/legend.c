#include "harness/picture/legend.h"

#include <math.h>

stroke best_pen(double side)
{
    return (stroke){INK_BEST, fmax(side * 0.42, 1.5)};
}

stroke wrong_pen(double side)
{
    return (stroke){INK_WRONG, fmax(side * 0.2, 1.5), .is_dashed = true};
}

void draw_ring(const painter *brush, spot centre, double radius, ink colour)
{
    spot points[25];
    for (size_t i = 0; i < MB_COUNT(points); i++)
        points[i] = (spot){centre.x + radius * cos(M_PI * (double)i / 12),
                           centre.y + radius * sin(M_PI * (double)i / 12)};
    brush->line(brush->surface, points, MB_COUNT(points), (stroke){INK_PAPER, radius / 4 + 2.5});
    brush->line(brush->surface, points, MB_COUNT(points), (stroke){colour, radius / 4 + 0.5});
}

void draw_cross(const painter *brush, spot centre, double radius)
{
    for (int32_t slope = -1; slope <= 1; slope += 2) {
        const spot ends[] = {{centre.x - radius, centre.y - slope * radius},
                             {centre.x + radius, centre.y + slope * radius}};
        brush->line(brush->surface, ends, 2, (stroke){INK_WRONG, fmax(radius / 2, 1)});
    }
}

int32_t label_width(const char *words)
{
    return words ? (int32_t)MB_MIN(strlen(words), 200) * letter_width : 0;
}

/* The last stand for the rule set's kinds of tile. */
typedef enum symbol {
    BEST,
    WRONG,
    PARTING,
    BEST_TILES,
    EXTRA,
    MISSED,
    EXPLORED,
    WEIGHTS,
    TILE_KINDS,
    SYMBOL_COUNT = TILE_KINDS + MOST_TILE_KINDS
} symbol;

static bool has_tile(const mb_grid *grid, mb_tile tile)
{
    EACH_POINT (at, grid)
        if (mb_tile_at(grid, at) == tile)
            return true;
    return false;
}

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
            [BEST_TILES] = part->tiles ? "on some best path" : NULL,
            [EXTRA] = has_more(grid, part->counted, part->tiles)
                          ? format(arena, "wrongly counted by %s", part->counter)
                          : NULL,
            [MISSED] = has_more(grid, part->tiles, part->counted)
                           ? format(arena, "missed by %s", part->counter)
                           : NULL,
            [EXPLORED] = part->explored.count ? "explored, first to last" : NULL,
        };
        for (size_t i = 0; i < SYMBOL_COUNT; i++)
            meanings[i] = own[i] ? own[i] : meanings[i];
    }
    const mb_ruleset *rules = mb_ruleset_of(view->maze->rules);
    const mb_weights *weights = shows_values(view->maze) ? mb_weights_of(grid) : NULL;
    const mb_alphabet *own = puzzle_of(rules)->tiles;
    if (weights && weights->most > weights->least && !(own && *own->walls))
        meanings[WEIGHTS] =
            format(arena, "%s, from %s to %s", rules->has_weights ? "weights" : "tiles",
                   spell_tile(rules, weights->least).text, spell_tile(rules, weights->most).text);
    for (const mb_tile_kind *kind = rules->tiles; kind < rules->tiles + rules->tile_count; kind++)
        if (kind->meaning && has_tile(grid, kind->tile))
            meanings[TILE_KINDS + (size_t)(ink_of(rules, kind) - INK_TILES)] = kind->meaning;
}

static const int32_t symbol_width = 40, gap = 12;

/* For a symbol that is a strip of squares, RAMP_STEPS long. */
static ink ink_of_sample(symbol which, size_t column)
{
    if (which >= TILE_KINDS)
        return (ink)(INK_TILES + (size_t)(which - TILE_KINDS));
    if (which == WEIGHTS)
        return shaded_ink(RAMP_STEPS, column * SHADES / RAMP_STEPS);
    return which == BEST_TILES ? INK_BEST_TILE : (ink)(INK_RAMP + column);
}

static void draw_symbol(const painter *brush, symbol which, spot left)
{
    const spot middle = {left.x + symbol_width / 2.0, left.y},
               ends[] = {left, {left.x + symbol_width - 2, left.y}};
    uint8_t inks[3 * RAMP_STEPS];
    for (size_t i = 0; i < MB_COUNT(inks); i++)
        inks[i] = (uint8_t)ink_of_sample(which, i % RAMP_STEPS);
    if (which == BEST || which == WRONG)
        brush->line(brush->surface, ends, 2, (which == BEST ? best_pen : wrong_pen)(16));
    else if (which == PARTING)
        draw_ring(brush, middle, 7, INK_TEXT);
    else if (which == EXTRA)
        draw_cross(brush, middle, 5);
    else if (which == MISSED)
        brush->disc(brush->surface, middle, 5, INK_WRONG);
    else
        brush->squares(brush->surface, (spot){left.x, left.y - 6}, 4,
                       &(mosaic){RAMP_STEPS, 3, inks});
}

extent legend_size(mb_arena *arena, const scene *view)
{
    const char *meanings[SYMBOL_COUNT] = {0};
    find_meanings(arena, view, meanings);
    extent size = {0};
    for (size_t i = 0; i < SYMBOL_COUNT; i++) {
        size.width = MB_MAX(size.width, symbol_width + gap + label_width(meanings[i]));
        size.height += meanings[i] ? line_height : 0;
    }
    return size;
}

void draw_legend(mb_arena *arena, const scene *view, const painter *brush, spot at)
{
    const char *meanings[SYMBOL_COUNT] = {0};
    find_meanings(arena, view, meanings);
    for (symbol which = BEST; which < SYMBOL_COUNT; which++) {
        if (!meanings[which])
            continue;
        draw_symbol(brush, which, at);
        brush->label(brush->surface, (spot){at.x + symbol_width + gap, at.y + letter_height / 2.0},
                     INK_TEXT, meanings[which]);
        at.y += line_height;
    }
}
