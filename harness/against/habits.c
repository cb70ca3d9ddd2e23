#include "harness/against/habits.h"

#include <ctype.h>
#include <stdlib.h>

enum { MOST_OF_A_MARK = 4, CELLS_FOR_EACH = 50, MOST_GAPS = 2, FEW_MARKS = 8, MOST_MARKS = 128 };

typedef LIST(glyph_count) census;

static int32_t depth_of(const char_grid *grid, int32_t x, int32_t y)
{
    return MB_MIN(MB_MIN(x, grid->width - 1 - x), MB_MIN(y, grid->height - 1 - y));
}

static int commonest_first(const void *first, const void *second)
{
    const glyph_count *a = first, *b = second;
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return (a->character > b->character) - (a->character < b->character);
}

/* Of the cells that are from `least` to `most` steps from the edge. There must be one. */
static census take_census(mb_arena *arena, const char_grid *grid, int32_t least, int32_t most)
{
    census all = {0};
    PUSH(arena, all, (glyph_count){*cell_at(grid, least, least)});
    for (int32_t y = 0; y < grid->height; y++)
        for (int32_t x = 0; x < grid->width; x++) {
            if (depth_of(grid, x, y) < least || depth_of(grid, x, y) > most)
                continue;
            size_t i = 0;
            while (i < all.count && all.items[i].character != *cell_at(grid, x, y))
                i++;
            if (i == all.count)
                PUSH(arena, all, (glyph_count){*cell_at(grid, x, y)});
            all.items[i].count++;
        }
    qsort(all.items, all.count, sizeof *all.items, commonest_first);
    return all;
}

/* '0' for a digit, 'a' or 'A' for a letter, and otherwise 0. */
static int alphabet_of(glyph character)
{
    const int code = character < 128 ? (int)character : 0;
    return isdigit(code) ? '0' : islower(code) ? 'a' : isupper(code) ? 'A' : 0;
}

/* A lone 7 in a grid of digits is chance, but S among a to z is a mark. */
static bool is_rare(census all, glyph character, size_t area)
{
    size_t count = 0, kin = 0, kinds = 0;
    EACH (each, all) {
        const bool is_kin =
            alphabet_of(character) && alphabet_of(each->character) == alphabet_of(character);
        count += each->character == character ? each->count : 0;
        kin += is_kin ? each->count : 0;
        kinds += is_kin && (each->count > 1 || alphabet_of(character) == '0');
    }
    const bool is_of_main_alphabet = 2 * kin > area && kinds > 2;
    return !is_of_main_alphabet && character != all.items[0].character &&
           (count == 1 || (count <= MOST_OF_A_MARK && count * CELLS_FOR_EACH <= area));
}

static void find_border(mb_arena *arena, census all, grid_habits *habits)
{
    const char_grid *grid = &habits->model;
    if (MB_MIN(grid->width, grid->height) < 3)
        return;
    const census edge = take_census(arena, grid, 0, 0);
    const glyph wall = edge.items[0].character;
    size_t gaps = 0;
    EACH (each, edge)
        if (each->character != wall && !is_rare(all, each->character, cell_count(grid)))
            gaps += each->count;
    const bool has_corners =
        *cell_at(grid, 0, 0) == wall && *cell_at(grid, grid->width - 1, grid->height - 1) == wall;
    /* An open field with a stone or two on its edge has no border with gaps. */
    const bool may_have_gaps = wall != '.' && wall != ' ' && edge.items[0].count >= 6 * gaps;
    habits->border = has_corners && gaps <= (may_have_gaps ? MOST_GAPS : 0);
    habits->wall = wall;
}

static mark_range range_of(int32_t place, int32_t side, int32_t border)
{
    const int32_t from_last = side - 1 - place;
    if (MB_MIN(place, from_last) > border)
        return (mark_range){ANY_PLACE};
    return place <= from_last ? (mark_range){FROM_FIRST, place}
                              : (mark_range){FROM_LAST, from_last};
}

static void find_marks(mb_arena *arena, census all, grid_habits *habits)
{
    const char_grid *grid = &habits->model;
    for (size_t i = 0; i < cell_count(grid) && habits->marks.count < MOST_MARKS; i++) {
        const int32_t x = (int32_t)i % grid->width, y = (int32_t)i / grid->width;
        const glyph character = grid->cells[i];
        const bool rare = is_rare(all, character, cell_count(grid));
        if (!rare && (depth_of(grid, x, y) >= habits->border || character == habits->wall))
            continue;
        rare_mark mark = {character, range_of(x, grid->width, habits->border),
                          range_of(y, grid->height, habits->border), .is_gap = !rare};
        if (2 * x + 1 == grid->width && 2 * y + 1 == grid->height && depth_of(grid, x, y) > 2) {
            mark.across = mark.down = (mark_range){IN_MIDDLE};
            habits->has_odd_sides = true;
        }
        PUSH(arena, habits->marks, mark);
    }
    EACH (mark, habits->marks)
        mark->is_dispensable = habits->marks.count > FEW_MARKS && !mark->is_gap &&
                               alphabet_of(mark->character) && mark->character != 'S';
}

grid_habits habits_of(mb_arena *arena, const char_grid *sample)
{
    grid_habits habits = {*sample, .is_square = sample->width == sample->height};
    const census all = take_census(arena, sample, 0, INT32_MAX);
    find_border(arena, all, &habits);
    habits.has_odd_sides = habits.border && sample->width % 2 == 1 && sample->height % 2 == 1;
    find_marks(arena, all, &habits);
    const census inner = take_census(arena, sample, habits.border, INT32_MAX);
    EACH (each, inner)
        if (!is_mark(&habits, each->character))
            PUSH(arena, habits.ground, *each);
    if (habits.ground.count == 0)
        PUSH(arena, habits.ground, all.items[0]);
    return habits;
}

bool is_mark(const grid_habits *habits, glyph character)
{
    EACH (mark, habits->marks)
        if (mark->character == character && !mark->is_gap)
            return true;
    return false;
}

static bool is_in_range(mark_range range, int32_t place, int32_t side, int32_t border)
{
    if (range.kind == ANY_PLACE)
        return place >= border && place < side - border;
    if (range.kind == IN_MIDDLE)
        return 2 * place + 1 == side;
    return (range.kind == FROM_FIRST ? place : side - 1 - place) == range.offset;
}

static bool may_stand(const grid_habits *habits, const rare_mark *mark, const char_grid *grid,
                      int32_t x, int32_t y)
{
    return is_in_range(mark->across, x, grid->width, habits->border) &&
           is_in_range(mark->down, y, grid->height, habits->border);
}

/* Takes the mark off the grid, and tells where it was. */
static mb_point lift_mark(const grid_habits *habits, const rare_mark *mark, char_grid *grid,
                          mb_point fallback)
{
    for (int32_t y = 0; y < grid->height; y++)
        for (int32_t x = 0; x < grid->width; x++)
            if (*cell_at(grid, x, y) == mark->character &&
                (!mark->is_gap || may_stand(habits, mark, grid, x, y))) {
                *cell_at(grid, x, y) =
                    mark->is_gap ? habits->wall : habits->ground.items->character;
                return (mb_point){x, y};
            }
    return fallback;
}

static bool place_mark(const grid_habits *habits, const rare_mark *mark, char_grid *grid,
                       mb_point near, bool *is_taken)
{
    glyph *best = NULL;
    int32_t least = INT32_MAX;
    for (int32_t y = 0; y < grid->height; y++)
        for (int32_t x = 0; x < grid->width; x++) {
            const int32_t distance = abs(x - near.x) + abs(y - near.y);
            if (distance < least && !is_taken[cell_at(grid, x, y) - grid->cells] &&
                may_stand(habits, mark, grid, x, y)) {
                least = distance;
                best = cell_at(grid, x, y);
            }
        }
    if (best) {
        *best = mark->character;
        is_taken[best - grid->cells] = true;
    }
    return best != NULL;
}

bool impose_habits(mb_arena *arena, const grid_habits *habits, char_grid *grid,
                   const mb_point *fallbacks)
{
    if (MB_MIN(grid->width, grid->height) <= 2 * habits->border)
        return false;
    const rare_mark *marks = habits->marks.items;
    mb_point *places = NEW(arena, mb_point, habits->marks.count + 1);
    for (size_t i = 0; i < habits->marks.count; i++)
        places[i] = lift_mark(habits, &marks[i], grid, fallbacks[i]);
    for (int32_t y = 0; y < grid->height; y++)
        for (int32_t x = 0; x < grid->width; x++)
            if (depth_of(grid, x, y) < habits->border)
                *cell_at(grid, x, y) = habits->wall;

    /* Those with the least choice go first. */
    bool *is_taken = NEW(arena, bool, cell_count(grid));
    for (int freedom = 0; freedom <= 2; freedom++)
        for (size_t i = 0; i < habits->marks.count; i++)
            if ((marks[i].across.kind == ANY_PLACE) + (marks[i].down.kind == ANY_PLACE) ==
                    freedom &&
                !place_mark(habits, &marks[i], grid, places[i], is_taken))
                return false;
    return true;
}
