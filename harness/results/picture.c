#include "harness/results/picture.h"

#include "harness/formats/write.h"
#include "harness/puzzle/scripted.h"

/* Tiles are numbered row by row. */
static size_t number_of(const mb_maze *maze, mb_point tile)
{
    return (size_t)tile.y * (size_t)maze->grid.width + (size_t)tile.x;
}

static mb_point tile_numbered(const mb_maze *maze, size_t number)
{
    return (mb_point){(int32_t)number % maze->grid.width, (int32_t)number / maze->grid.width};
}

/* Where an input is a text, only its script could make the grid again. */
void store_maze(mb_arena *arena, const mb_maze *maze, mb_span plain, record *one)
{
    const mb_ruleset *rules = mb_ruleset_of(maze->rules);
    if (mb_text_of(maze)) {
        const mb_board board = board_of(arena, maze);
        plain = write_in_alphabet(arena, &(file_style){0}, puzzle_of(rules)->tiles, NULL, &board);
    }
    one->maze = copy_span(arena, plain);
    store_tiles(rules, one);
}

void store_tiles(const mb_ruleset *rules, record *one)
{
    const mb_alphabet *tiles = puzzle_of(rules)->tiles;
    if (!tiles)
        return;
    one->characters = tiles->characters ? tiles->characters : "";
    one->walls = tiles->walls;
    one->tile_count = tiles->count;
}

bool lacks_tiles(const record *one)
{
    return *one->script_hash && one->tile_count == 0;
}

/* A picture does not depend on the range of its numbers. Where the tiles are lacking, the maze is
 * drawn as it is written: numbers between commas, or else any characters, with # for wall. */
static mb_alphabet restore_tiles(mb_arena *arena, const record *one)
{
    if (lacks_tiles(one) ? strchr(one->maze, ',') != NULL : !*one->characters)
        return (mb_alphabet){NULL, -MB_MOST_NUMBER, 2 * MB_MOST_NUMBER + 1, "", ""};
    if (!lacks_tiles(one))
        return (mb_alphabet){one->characters, 0, (int32_t)strlen(one->characters), "", one->walls};
    text all = {.arena = arena};
    for (int32_t each = ' '; each <= '~'; each++)
        put_char(&all, (char)each);
    return (mb_alphabet){all.bytes, 0, (int32_t)all.length, "", "#"};
}

const mb_ruleset *with_stored_settings(mb_arena *arena, const record *one, const mb_ruleset *usual)
{
    strings words = {0};
    split(arena, one->settings, " =", &words);
    mb_ruleset *rules = duplicate(arena, usual, sizeof *usual);
    for (size_t i = 0; i + 1 < words.count; i += 2)
        if (!mb_find_setting(rules, words.items[i]) ||
            !mb_change_setting(rules, words.items[i], words.items[i + 1], &(mb_error){0}))
            return NULL;
    return rules;
}

bool restore_maze(mb_arena *arena, const record *one, mb_maze *maze)
{
    const mb_span written = span_from(one->maze);
    mb_error error;
    if (*one->script_hash) {
        const mb_alphabet tiles = restore_tiles(arena, one);
        grid_file read;
        return read_in_alphabet(arena, written, &tiles, one->rules, &(reading_request){0}, &read,
                                &error) &&
               mb_maze_of_board(maze, &read.board, rules_to_draw(arena, &tiles), arena, &error);
    }
    const mb_ruleset *rules = mb_ruleset_find(one->rules);
    rules = rules ? with_stored_settings(arena, one, rules) : NULL;
    if (!rules || !mb_read_text(&(mb_reader){arena, &rules->core}, written, maze, &error))
        return false;
    mb_put_under(maze, rules);
    return true;
}

/* Each tile gets a digit for the tenth of the search in which it was first expanded, or '.'. In a
 * small maze each digit also gets the expansions up to then. */
static void store_trail(mb_arena *arena, const mb_maze *maze, trail explored, row *entry)
{
    enum { LARGEST_REPLAY = 150 * 150 };
    const size_t area = area_of(maze);
    char *digits = memset(NEW(arena, char, area + 1), '.', area);
    double *times = NEW(arena, double, area);
    for (size_t i = 0; i < explored.count; i++) {
        const mb_point tile = mb_point_of(&maze->grid, explored.items[i].cell);
        if (!mb_inside(&maze->grid, tile))
            continue;
        digits[number_of(maze, tile)] = (char)('0' + 10 * i / explored.count);
        times[number_of(maze, tile)] = (double)explored.items[i].expanded;
    }
    entry->explored = explored.count > 0 ? digits : "";
    for (size_t i = 0; i < area && area <= LARGEST_REPLAY; i++)
        if (times[i] > 0)
            PUSH(arena, entry->explored_after, times[i]);
}

static int by_time(const void *a, const void *b)
{
    const visit *one = a, *other = b;
    if (one->expanded != other->expanded)
        return one->expanded < other->expanded ? -1 : 1;
    return (one->cell > other->cell) - (one->cell < other->cell);
}

/* Without their times, the tiles are in the order of their tenths. */
trail restore_trail(mb_arena *arena, const mb_maze *maze, const row *entry)
{
    const series times = entry->explored_after;
    trail visits = {0};
    for (size_t i = 0; i < area_of(maze) && entry->explored[i]; i++)
        if (entry->explored[i] != '.')
            PUSH(arena, visits,
                 (visit){mb_cell_at(&maze->grid, tile_numbered(maze, i)),
                         visits.count < times.count ? (uint64_t)times.items[visits.count]
                                                    : (uint8_t)entry->explored[i]});
    SORT(visits, by_time);
    return visits;
}

static route follow_path(mb_arena *arena, const mb_maze *maze, const char *digits)
{
    const size_t length = strlen(digits);
    uint8_t *moves = NEW(arena, uint8_t, length);
    for (size_t i = 0; i < length; i++)
        moves[i] = (uint8_t)(digits[i] - '0');
    return route_of(arena, maze, (mb_path){moves, length});
}

static void store_route(mb_arena *arena, const mb_maze *maze, route way, row *entry)
{
    EACH (tile, way)
        PUSH(arena, entry->route, (double)number_of(maze, *tile));
}

void add_route_of_path(mb_arena *arena, const mb_maze *maze, row *entry)
{
    store_route(arena, maze, follow_path(arena, maze, entry->path), entry);
}

route restore_route(mb_arena *arena, const mb_maze *maze, const row *entry)
{
    if (!puzzle_of_maze(maze)->has_free_moves)
        return follow_path(arena, maze, entry->path);
    route way = {0};
    EACH (number, entry->route)
        if (*number < (double)area_of(maze))
            PUSH(arena, way, tile_numbered(maze, (size_t)*number));
    return way;
}

void store_search(mb_arena *arena, const mb_maze *maze, const outcome *result, row *entry)
{
    const mb_path path = result->claim.path;
    char *digits = NEW(arena, char, path.length + 1);
    for (size_t i = 0; i < path.length; i++)
        digits[i] = (char)('0' + path.moves[i] % 10);
    entry->path = digits;
    if (puzzle_of_maze(maze)->has_free_moves)
        store_route(arena, maze, route_of(arena, maze, path), entry);
    store_trail(arena, maze, result->explored, entry);
}
