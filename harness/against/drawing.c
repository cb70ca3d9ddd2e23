/* Independent draws give variety. Pieces of the sample, with a few cells changed, keep the
 * structure that frequencies cannot show: corridors, regions and slopes. The two take turns. */
#include "harness/against/drawing.h"

#include "maze/base/random.h"

enum { FULL_SIZE_EVERY = 24, CELLS_FOR_A_MARK = 3 };

static glyph draw_glyph(const grid_habits *habits, mb_random *random)
{
    size_t total = 0;
    EACH (each, habits->ground)
        total += each->count;
    size_t rest = mb_random_below(random, (uint32_t)total);
    const glyph_count *chosen = habits->ground.items;
    for (; rest >= chosen->count; chosen++)
        rest -= chosen->count;
    return chosen->character;
}

static extent draw_size(const grid_habits *habits, mb_random *random)
{
    const int32_t most = mb_random_percent(random, 70) ? 9 : 20;
    int32_t width = mb_random_between(random, 3, most);
    int32_t height = habits->is_square ? width : mb_random_between(random, 3, most);
    size_t on_edges = 0;
    EACH (mark, habits->marks)
        on_edges += mark->across.kind != ANY_PLACE || mark->down.kind != ANY_PLACE;
    for (; (size_t)width * (size_t)height < CELLS_FOR_A_MARK * habits->marks.count ||
           (size_t)MB_MIN(width, height) < on_edges;
         width++)
        height++;
    if (habits->model.height == 1 || habits->model.width == 1) {
        const int32_t length = width + (int32_t)habits->marks.count;
        return habits->model.height == 1 ? (extent){length, 1} : (extent){1, length};
    }
    const int32_t odd = habits->has_odd_sides;
    return (extent){(width + 2 * habits->border) | odd, (height + 2 * habits->border) | odd};
}

/* An even shift keeps a maze's pillars on their rows and columns. */
static int32_t draw_shift(int32_t spare, mb_random *random)
{
    return spare > 0 ? mb_random_between(random, 0, spare) & ~1 : 0;
}

/* Beyond the model's end its inside is mirrored, which keeps neighbours together. */
static int32_t fold(int32_t place, int32_t side, int32_t border)
{
    const int32_t last = side - 2 * border - 1;
    if (place < border || last <= 0)
        return MB_MIN(place, side - 1 - border);
    const int32_t inner = (place - border) % (2 * last);
    return border + (inner <= last ? inner : 2 * last - inner);
}

static void copy_piece(const grid_habits *habits, char_grid *grid, mb_random *random)
{
    const char_grid *sample = &habits->model;
    const int32_t left = draw_shift(sample->width - grid->width, random);
    const int32_t top = draw_shift(sample->height - grid->height, random);
    for (int32_t y = 0; y < grid->height; y++)
        for (int32_t x = 0; x < grid->width; x++) {
            const glyph found = *cell_at(sample, fold(left + x, sample->width, habits->border),
                                         fold(top + y, sample->height, habits->border));
            *cell_at(grid, x, y) = is_mark(habits, found) ? habits->ground.items->character : found;
        }
    const uint32_t area = (uint32_t)cell_count(grid);
    for (uint32_t changes = 1 + mb_random_below(random, 1 + area / 12); changes > 0; changes--) {
        const glyph other = draw_glyph(habits, random);
        grid->cells[mb_random_below(random, area)] = other;
    }
}

bool draw_like(mb_arena *arena, const grid_habits *habits, extent size, uint64_t seed,
               uint64_t index, char_grid *grid, mb_error *error)
{
    mb_random random = {seed};
    random.state = mb_random_next(&random) ^ index;
    random.state = mb_random_next(&random);
    if (size.width == 0)
        size = index % FULL_SIZE_EVERY == FULL_SIZE_EVERY - 1
                   ? (extent){habits->model.width, habits->model.height}
                   : draw_size(habits, &random);
    *grid = blank_grid(arena, &habits->model, size);
    if (mb_random_percent(&random, 50))
        copy_piece(habits, grid, &random);
    else
        for (size_t i = 0; i < cell_count(grid); i++)
            grid->cells[i] = draw_glyph(habits, &random);
    mb_point *places = NEW(arena, mb_point, habits->marks.count + 1);
    for (size_t i = 0; i < habits->marks.count; i++) {
        places[i].x = mb_random_between(&random, 0, size.width - 1);
        places[i].y = mb_random_between(&random, 0, size.height - 1);
    }
    return impose_habits(arena, habits, grid, places) ||
           mb_fail(error, MB_BAD_INPUT,
                   "a grid of %dx%d cannot have the border and the marks where your file has them; "
                   "try another --size",
                   size.width, size.height);
}
