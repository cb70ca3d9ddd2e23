#include "harness/formats/style.h"

#include "harness/formats/alphabet.h"
#include "harness/formats/image.h"
#include "maze/formats/lines.h"

const char *extension_of(const file_style *style)
{
    static const char *const extensions[] = {
        [PLAIN_TEXT] = ".txt", [OTHER_TEXT] = ".txt", [MOVING_AI_MAP] = ".map",
        [PNG_IMAGE] = ".png",  [BINARY_PGM] = ".pgm", [TEXT_PGM] = ".pgm"};
    return extensions[style->kind];
}

void put_map(text *out, const mb_grid *grid, extent size)
{
    static const char tiles[] = {
        [MB_WALL] = '@', [MB_FLOOR] = '.', [MB_ROUGH] = '.', [MB_WATER] = 'W'};
    putf(out, "type octile\nheight %d\nwidth %d\nmap\n", size.height, size.width);
    for (int64_t y = 0; y < size.height; y++) {
        char *row = extend(out, (size_t)size.width + 1);
        for (int64_t x = 0; x < size.width; x++)
            row[x] = tiles[mb_tile_at(grid, (mb_point){(int32_t)(x * grid->width / size.width),
                                                       (int32_t)(y * grid->height / size.height)})];
        row[size.width] = '\n';
    }
}

static bool has_only_digits(const mb_board *board)
{
    for (size_t i = 0; i < mb_board_area(board); i++)
        if (board->tiles[i] > 9)
            return false;
    return true;
}

static void put_characters(text *out, const mb_ruleset *rules, const mb_board *board)
{
    char characters[] = "0123456789";
    for (size_t i = 0; !rules->has_weights && i < rules->tile_count; i++)
        characters[rules->tiles[i].tile] = rules->tiles[i].character;
    const mb_canvas canvas = {board->width, board->height,
                              extend(out, mb_board_area(board) + (size_t)board->height)};
    for (mb_point at = {0, 0}; at.y < board->height; at.y++) {
        for (at.x = 0; at.x < board->width; at.x++)
            *mb_canvas_at(&canvas, at.x, at.y) = characters[*mb_board_at(board, at)];
        *mb_canvas_at(&canvas, board->width, at.y) = '\n';
    }
    if (!rules->has_weights && *mb_board_at(board, board->goal) == MB_FLOOR)
        *mb_canvas_at(&canvas, board->goal.x, board->goal.y) = 'E';
    if (!rules->has_weights && *mb_board_at(board, board->start) == MB_FLOOR)
        *mb_canvas_at(&canvas, board->start.x, board->start.y) = 'S';
}

static void put_tile(text *out, const file_style *style, const mb_ruleset *rules,
                     const mb_board *board, mb_point at)
{
    const mb_weight value = *mb_board_at(board, at);
    if (rules->alphabet) {
        putf(out, "%s%s%s", style->quote, tile_text(rules, value).text, style->quote);
        return;
    }
    const legend *tiles = &style->tiles;

    const char *spelling = value == MB_WALL ? tiles->wall : value == MB_FLOOR ? tiles->floor : NULL;
    if (value == MB_FLOOR && style->ends == BY_MARKS && mb_is_end(board, at))
        spelling = mb_same_point(at, board->start) ? tiles->start : tiles->goal;
    if (spelling)
        put(out, spelling);
    else if (rules->has_weights)
        putf(out, "%s%u%s", style->quote, value, style->quote);
    else
        putf(out, "%s%c%s", style->quote, mb_kind_of_tile(rules, value)->character, style->quote);
}

/* The first place at which this number stands by itself; or NULL. */
static const char *find_number(const char *words, int32_t number)
{
    for (const char *at = words; *at;) {
        const size_t length =
            strspn(at, "0123456789._ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz");
        uint64_t value = 0;
        if (mb_parse_whole((mb_span){at, length}, &value) && value == (uint64_t)number)
            return at;
        at += MB_MAX(length, 1);
    }
    return NULL;
}

/* As in `int maze[3][4] = ` or `{"width": 4, `. */
static void put_with_size(text *out, const char *words, extent was, const mb_board *board)
{
    const char *width = find_number(words, was.width), *height = find_number(words, was.height);
    while (width || height) {
        const char *first = width && (!height || width <= height) ? width : height;
        putf(out, "%.*s%d", (int)(first - words), words,
             first == width ? board->width : board->height);
        words = first + strspn(first, "0123456789");
        width = width == first ? find_number(words, was.width) : width;
        height = height == first ? find_number(words, was.height) : height;
    }
    put(out, words);
}

bool needs_square(const file_style *style)
{
    const int32_t side = style->own_size.width;
    return style->size == ONE_SIDE ||
           (style->kind == OTHER_TEXT && side == style->own_size.height &&
            (style->size != NO_SIZE || find_number(style->head, side) ||
             find_number(style->tail, side)));
}

static void put_other_text(text *out, const file_style *style, const mb_ruleset *rules,
                           const mb_board *board)
{
    put_with_size(out, style->head, style->own_size, board);
    if (style->size == ONE_SIDE)
        putf(out, "%d\n", board->height);
    else if (style->size != NO_SIZE)
        putf(out, "%d%s%d\n", style->size == ROWS_FIRST ? board->height : board->width,
             style->between_sides, style->size == ROWS_FIRST ? board->width : board->height);
    for (mb_point at = {0, 0}; at.y < board->height; at.y++)
        for (at.x = 0; at.x < board->width; at.x++) {
            put(out, at.x > 0 ? style->between_tiles : at.y > 0 ? style->between_rows : "");
            put_tile(out, style, rules, board, at);
        }
    put_with_size(out, style->tail, style->own_size, board);
    put_char(out, '\n');
}

/* A single column has a comma after each number, or it would read as rows of digits. */
static void put_plain(text *out, const mb_ruleset *rules, const mb_board *board)
{
    const bool has_characters = rules->alphabet && rules->alphabet->characters;
    const bool is_column = board->width == 1 && !has_characters;
    const file_style commas = {OTHER_TEXT,
                               .ends = NOT_SHOWN,
                               .head = "",
                               .between_tiles = has_characters ? "" : ",",
                               .between_rows = is_column ? ",\n" : "\n",
                               .tail = is_column ? "," : "",
                               .quote = ""};
    if (!rules->alphabet && has_only_digits(board))
        put_characters(out, rules, board);
    else
        put_other_text(out, &commas, rules, board);
}

static void put_as_map(text *out, const mb_ruleset *rules, const mb_board *board)
{
    mb_maze maze;
    must(mb_maze_of_board(&maze, board, rules, out->arena, &(mb_error){0}) ? &maze : NULL);
    put_map(out, &maze.grid, (extent){board->width, board->height});
}

mb_span write_board(mb_arena *arena, const file_style *style, const mb_ruleset *rules,
                    const mb_board *board)
{
    text out = {.arena = arena};
    if (style->kind == PLAIN_TEXT)
        put_plain(&out, rules, board);
    else if (style->kind == OTHER_TEXT)
        put_other_text(&out, style, rules, board);
    else if (style->kind == MOVING_AI_MAP)
        put_as_map(&out, rules, board);
    else
        return write_image(arena, style->kind, board);
    cut_to(&out, out.length - style->lacks_last_newline);
    return span_of(&out);
}
