#include "harness/formats/write.h"

#include "harness/formats/alphabet.h"
#include "harness/formats/image_writer.h"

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

static void put_as_map(text *out, const mb_ruleset *rules, const mb_board *board)
{
    mb_maze maze;
    must_succeed(mb_maze_of_board(&maze, board, rules, out->arena, &(mb_error){0}));
    put_map(out, &maze.grid, (extent){board->width, board->height});
}

static bool has_only_digits(const mb_board *board)
{
    for (size_t i = 0; i < mb_board_area(board); i++)
        if (board->tiles[i] > 9)
            return false;
    return true;
}

static void put_characters(text *out, bool has_marks, const mb_ruleset *rules,
                           const mb_board *board)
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
    if (has_marks && *mb_board_at(board, board->goal) == MB_FLOOR)
        *mb_canvas_at(&canvas, board->goal.x, board->goal.y) = 'E';
    if (has_marks && *mb_board_at(board, board->start) == MB_FLOOR)
        *mb_canvas_at(&canvas, board->start.x, board->start.y) = 'S';
}

/* NULL if the style's legend does not have it. */
static const char *spelling_in(const file_style *style, const mb_board *board, mb_point at)
{
    const mb_weight value = *mb_board_at(board, at);
    if (value == MB_FLOOR && style->ends == BY_MARKS && mb_is_end(board, at))
        return mb_same_point(at, board->start) ? style->tiles.start : style->tiles.goal;
    return value == MB_WALL ? style->tiles.wall : value == MB_FLOOR ? style->tiles.floor : NULL;
}

static void put_value(text *out, const char *quote, const mb_ruleset *rules,
                      const mb_alphabet *tiles, mb_weight value)
{
    put(out, quote);
    if (rules && !rules->has_weights)
        put_char(out, mb_kind_of_tile(rules, value)->character);
    else
        put(out, tile_text(tiles, value).text);
    put(out, quote);
}

/* A single column has a comma after each number, or it would read as rows of digits. */
static file_style separated(bool by_commas, const mb_board *board)
{
    const bool is_column = by_commas && board->width == 1;
    return (file_style){OTHER_TEXT,
                        .ends = NOT_SHOWN,
                        .head = "",
                        .between_tiles = by_commas ? "," : "",
                        .between_rows = is_column ? ",\n" : "\n",
                        .tail = is_column ? "," : "",
                        .quote = ""};
}

/* Under built-in rules, or else in the alphabet. */
static void put_in_style(text *out, file_style style, const mb_ruleset *rules,
                         const mb_alphabet *tiles, const mb_board *board)
{
    const extent size = {board->width, board->height};
    if (style.kind == PLAIN_TEXT)
        style = separated(!tiles || !tiles->characters, board);
    put_with_size(out, &style, style.head, size);
    if (style.size == ONE_SIDE)
        putf(out, "%d\n", size.height);
    else if (style.size == ROWS_FIRST)
        putf(out, "%d%s%d\n", size.height, style.between_sides, size.width);
    else if (style.size == COLUMNS_FIRST)
        putf(out, "%d%s%d\n", size.width, style.between_sides, size.height);
    for (mb_point at = {0, 0}; at.y < size.height; at.y++)
        for (at.x = 0; at.x < size.width; at.x++) {
            put(out, at.x > 0 ? style.between_tiles : at.y > 0 ? style.between_rows : "");
            const char *spelling = rules ? spelling_in(&style, board, at) : NULL;
            if (spelling)
                put(out, spelling);
            else
                put_value(out, style.quote, rules, tiles, *mb_board_at(board, at));
        }
    put_with_size(out, &style, style.tail, size);
    put_char(out, '\n');
}

mb_span write_board(mb_arena *arena, const file_style *style, const mb_ruleset *rules,
                    const mb_board *board)
{
    text out = {.arena = arena};
    if (style->kind == PLAIN_TEXT && has_only_digits(board))
        put_characters(&out, style->ends == BY_MARKS && !rules->has_weights, rules, board);
    else if (style->kind == PLAIN_TEXT || style->kind == OTHER_TEXT)
        put_in_style(&out, *style, rules, NULL, board);
    else if (style->kind == MOVING_AI_MAP)
        put_as_map(&out, rules, board);
    else
        return write_image(arena, style, board);
    cut_to(&out, out.length - style->lacks_last_newline);
    return span_of(&out);
}

mb_span write_in_alphabet(mb_arena *arena, const file_style *style, const mb_alphabet *tiles,
                          const mb_board *board)
{
    text out = {.arena = arena};
    put_in_style(&out, *style, NULL, tiles, board);
    cut_to(&out, out.length - style->lacks_last_newline);
    return span_of(&out);
}
