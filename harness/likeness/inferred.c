#include "harness/likeness/inferred.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>

#include "harness/formats/alphabet.h"
#include "harness/support/text.h"

enum { MOST_OF_A_MARK = 4, TILES_FOR_EACH = 50, MOST_GAPS = 2, FEW_MARKS = 8, MOST_MARKS = 128 };

typedef enum tile_class { OTHER, NUMBER, SMALL_LETTER, CAPITAL, CLASS_COUNT } tile_class;

/* Of one kind of tile. */
typedef struct tile_count {
    mb_value value;
    const char *name;
    tile_class class;
    uint32_t all, on_edge;
    uint32_t as_ground;
    bool is_rare;
} tile_count;

typedef LIST(tile_count) tile_counts; /* of the kinds on a board, in the order of their values */

static tile_class class_of(const char *name)
{
    if (isdigit((uint8_t)name[name[0] == '-']))
        return NUMBER;
    return name[1]                   ? OTHER
           : islower((uint8_t)*name) ? SMALL_LETTER
           : isupper((uint8_t)*name) ? CAPITAL
                                     : OTHER;
}

/* Either may be a tile_count, which begins with its value. */
static int by_value(const void *first, const void *second)
{
    const mb_value *a = first, *b = second;
    return (*a > *b) - (*a < *b);
}

static tile_count *count_of(tile_counts all, mb_value tile)
{
    return all.items ? bsearch(&tile, all.items, all.count, sizeof *all.items, by_value) : NULL;
}

static tile_count *count_at(tile_counts all, const mb_board *board, mb_point at)
{
    return count_of(all, *mb_board_at(board, at));
}

static tile_counts count_tiles(mb_arena *arena, const mb_board *board, const mb_alphabet *tiles)
{
    SCRATCH_ARENA(scratch);
    mb_value *sorted = copy_board(&scratch, *board).tiles;
    qsort(sorted, mb_board_area(board), sizeof *sorted, by_value);
    tile_counts all = {0};
    for (size_t i = 0; i < mb_board_area(board); i++) {
        if (i == 0 || sorted[i] != sorted[i - 1]) {
            const char *name = format(arena, "%s", tile_text(tiles, sorted[i]).text);
            PUSH(arena, all, (tile_count){sorted[i], name, class_of(name)});
        }
        all.items[all.count - 1].all++;
    }
    EACH_POINT (at, board)
        if (depth_of(board, at) == 0)
            count_at(all, board, at)->on_edge++;
    return all;
}

/* A lone 7 in a grid of digits is chance, but S among a to z is a mark, and so is a letter that a
 * small example has just twice. Returns the commonest tile, which is never rare. */
static tile_count *find_rare_tiles(tile_counts all, size_t area, bool may_be_small)
{
    size_t tiles[CLASS_COUNT] = {0}, kinds[CLASS_COUNT] = {0};
    tile_count *commonest = all.items;
    EACH (each, all) {
        tiles[each->class] += each->all;
        kinds[each->class] += each->all > 1 || each->class == NUMBER;
        commonest = each->all > commonest->all ? each : commonest;
    }
    EACH (each, all) {
        const bool is_of_main_class =
            each->class != OTHER && 2 * tiles[each->class] > area && kinds[each->class] > 2;
        const bool is_pair = may_be_small && each->all == 2 && each->class != OTHER;
        const bool is_scarce =
            each->all == 1 || is_pair || each->all <= MB_MIN(MOST_OF_A_MARK, area / TILES_FOR_EACH);
        each->is_rare = is_scarce && !is_of_main_class && each != commonest;
    }
    return commonest;
}

/* A script's example is small, so its floor, its wall or a number may be scarce by chance. */
static void follow_alphabet(tile_counts all, const mb_alphabet *tiles)
{
    EACH (each, all) {
        const bool is_plain =
            each->value == 1 || each->class == NUMBER || strstr(tiles->walls, each->name);
        each->is_rare = strstr(tiles->marks, each->name) || (each->is_rare && !is_plain);
    }
}

static void find_border(tile_counts all, inferred_promises *made)
{
    const mb_board *board = &made->example;
    const tile_count *wall = count_at(all, board, (mb_point){0, 0});
    if (MB_MIN(board->width, board->height) < 3 ||
        count_at(all, board, mb_last_tile(board)) != wall)
        return;
    size_t gaps = 0;
    EACH (each, all)
        gaps += each != wall && !each->is_rare ? each->on_edge : 0;
    /* An open field with a stone or two on its edge has no border with gaps. */
    const bool may_have_gaps =
        !equal(wall->name, ".") && !equal(wall->name, " ") && wall->on_edge >= 6 * gaps;
    made->border = !wall->is_rare && gaps <= (may_have_gaps ? MOST_GAPS : 0);
    made->wall = wall->value;
}

static mark_range range_of(int32_t place, int32_t side, int32_t border)
{
    const int32_t from_last = side - 1 - place;
    if (MB_MIN(place, from_last) > border)
        return (mark_range){ANY_PLACE};
    return place <= from_last ? (mark_range){FROM_FIRST, place}
                              : (mark_range){FROM_LAST, from_last};
}

static void add_mark(mb_arena *arena, const tile_count *tile, mb_point at, inferred_promises *made)
{
    const mb_board *board = &made->example;
    rare_mark mark = {tile->value, range_of(at.x, board->width, made->border),
                      range_of(at.y, board->height, made->border), .is_gap = !tile->is_rare,
                      .is_dispensable =
                          tile->is_rare && tile->class != OTHER && !equal(tile->name, "S")};
    if (2 * at.x + 1 == board->width && 2 * at.y + 1 == board->height && depth_of(board, at) > 2) {
        mark.across = mark.down = (mark_range){IN_MIDDLE};
        made->has_odd_sides = true;
    }
    PUSH(arena, made->marks, mark);
}

/* Whatever else is inside the border is counted as ground. */
static void find_marks(mb_arena *arena, tile_counts all, inferred_promises *made)
{
    const mb_board *board = &made->example;
    EACH_POINT (at, board) {
        tile_count *tile = count_at(all, board, at);
        const bool is_inside = depth_of(board, at) >= made->border;
        const bool is_gap = !is_inside && tile->value != made->wall;
        if ((tile->is_rare || is_gap) && made->marks.count < MOST_MARKS)
            add_mark(arena, tile, at, made);
        else
            tile->as_ground += is_inside;
    }
    EACH (mark, made->marks)
        mark->is_dispensable &= made->marks.count > FEW_MARKS;
}

static int commonest_ground_first(const void *first, const void *second)
{
    const tile_count *a = first, *b = second;
    return a->as_ground == b->as_ground  ? strcmp(a->name, b->name)
           : a->as_ground > b->as_ground ? -1
                                         : 1;
}

void add_ground(mb_arena *arena, inferred_promises *like, mb_value tile, uint32_t count)
{
    const ground_tile added = {tile, count, .before = total_ground(like)};
    PUSH(arena, like->ground, added);
}

inferred_promises infer_promises(mb_arena *arena, const mb_board *board, const mb_alphabet *tiles)
{
    inferred_promises made = {*board, .is_square = board->width == board->height};
    const tile_counts all = count_tiles(arena, board, tiles);
    tile_count *commonest = find_rare_tiles(all, mb_board_area(board), tiles->marks != NULL);
    if (tiles->marks)
        follow_alphabet(all, tiles);
    find_border(all, &made);
    made.has_odd_sides = made.border && board->width % 2 == 1 && board->height % 2 == 1;
    find_marks(arena, all, &made);
    bool has_ground = false;
    EACH (each, all)
        has_ground |= each->as_ground > 0;
    commonest->as_ground += !has_ground;
    SORT(all, commonest_ground_first);
    EACH (each, all)
        if (each->as_ground > 0)
            add_ground(arena, &made, each->value, each->as_ground);
    return made;
}

bool is_ground(const inferred_promises *like, mb_value tile)
{
    EACH (each, like->ground)
        if (each->tile == tile)
            return true;
    return false;
}

bool is_reserved(const inferred_promises *like, mb_value tile)
{
    bool is_special = like->border && tile == like->wall;
    EACH (mark, like->marks)
        is_special |= mark->tile == tile && !mark->is_gap;
    return is_special && !is_ground(like, tile);
}

/* Among so many, one is commoner than another only by chance. */
static bool is_of_many_numbers(tile_counts all)
{
    enum { FEW_KINDS = 100 };
    EACH (kind, all)
        if (kind->class != NUMBER)
            return false;
    return all.count > FEW_KINDS;
}

static int nearest_zero_first(const void *first, const void *second)
{
    const tile_count *a = first, *b = second;
    if ((a->as_ground > 0) != (b->as_ground > 0))
        return commonest_ground_first(a, b);
    const double excess = fabs(strtod(a->name, NULL)) - fabs(strtod(b->name, NULL));
    return excess == 0 ? strcmp(a->name, b->name) : excess < 0 ? -1 : 1;
}

void number_by_frequency(mb_arena *arena, inferred_promises *like, mb_alphabet *tiles)
{
    tile_counts all = count_tiles(arena, &like->example, tiles);
    EACH (each, like->ground)
        count_of(all, each->tile)->as_ground = each->count;
    SORT(all, is_of_many_numbers(all) ? nearest_zero_first : commonest_ground_first);
    mb_value *values = NEW(arena, mb_value, all.count + 1);
    const char **names = NEW(arena, const char *, all.count);
    for (size_t i = 0; i < all.count; i++) {
        values[all.items[i].value] = (mb_value)(i + 1);
        names[i] = all.items[i].name;
    }
    tiles->names = names;
    like->wall = values[like->wall];
    EACH (each, like->ground)
        each->tile = values[each->tile];
    EACH (mark, like->marks)
        mark->tile = values[mark->tile];
    for (size_t i = 0; i < mb_board_area(&like->example); i++)
        like->example.tiles[i] = values[like->example.tiles[i]];
}

static bool is_placed(const rare_mark *mark)
{
    return mark->across.kind != ANY_PLACE || mark->down.kind != ANY_PLACE;
}

static const char *trait_of_mark(mb_arena *arena, const mb_alphabet *tiles,
                                 const inferred_promises *like, const rare_mark *mark)
{
    if (mark->is_gap)
        return like->border ? "its gaps" : *tiles->walls ? "open corners" : "a promised corner";
    return format(arena, "the %s of '%s'", is_placed(mark) ? "place" : "count",
                  tile_text(tiles, mark->tile).text);
}

strings traits_of_grid(mb_arena *arena, const mb_alphabet *tiles, const inferred_promises *like)
{
    strings traits = {0};
    if (like->is_square)
        PUSH(arena, traits, "a square shape");
    if (like->has_odd_sides)
        PUSH(arena, traits, "odd sides");
    if (like->border)
        PUSH(arena, traits, "a border");
    EACH (mark, like->marks)
        if (is_placed(mark) || !mark->has_any_count)
            add_once(arena, &traits, trait_of_mark(arena, tiles, like, mark));
    return traits;
}
