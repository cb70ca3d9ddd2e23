#include "harness/formats/write.h"

#include <inttypes.h>

#include "harness/formats/alphabet.h"
#include "harness/formats/boards.h"
#include "harness/formats/cells.h"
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
    put_map(out, &maze.grid, size_of_board(board));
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

/* Under built-in rules, or else in an alphabet. */
typedef struct writer {
    text *out;
    file_style style;
    const mb_board *board;
    const mb_ruleset *rules;
    const mb_alphabet *tiles;
    const mb_setting *settings;
} writer;

/* NULL if the style's legend does not have it. */
static const char *spelling_in(const file_style *style, const mb_board *board, mb_point at)
{
    const mb_value value = *mb_board_at(board, at);
    if (value == MB_FLOOR && style->ends == BY_MARKS && mb_is_end(board, at))
        return mb_same_point(at, board->start) ? style->tiles.start : style->tiles.goal;
    return value == MB_WALL ? style->tiles.wall : value == MB_FLOOR ? style->tiles.floor : NULL;
}

static void put_tile(const writer *self, mb_point at)
{
    const char *spelling = self->rules ? spelling_in(&self->style, self->board, at) : NULL;
    if (spelling) {
        put(self->out, spelling);
        return;
    }
    const mb_value value = *mb_board_at(self->board, at);
    put(self->out, self->style.quote);
    if (self->rules && !self->rules->has_weights)
        put_char(self->out, mb_kind_of_tile(self->rules, value)->character);
    else
        put(self->out, tile_text(self->tiles, value).text);
    put(self->out, self->style.quote);
}

/* Trimming must not change the maze. So a row of spaces stays, and so do those of the last row if
 * no other shows the width. */
static void put_rows(const writer *self)
{
    text *out = self->out;
    bool shows_width = false;
    for (mb_point at = {0, 0}; at.y < self->board->height; at.y++) {
        put(out, at.y > 0 ? self->style.between_rows : "");
        const size_t start = out->length;
        for (at.x = 0; at.x < self->board->width; at.x++) {
            put(out, at.x > 0 ? self->style.between_tiles : "");
            put_tile(self, at);
        }
        size_t end = out->length;
        while (self->style.is_trimmed && end > start && out->bytes[end - 1] == ' ')
            end--;
        shows_width |= end == out->length || end == start;
        if (end > start && (shows_width || at.y < self->board->height - 1))
            cut_to(out, end);
    }
}

static uint64_t number_for(const writer *self, slot_kind kind)
{
    const mb_point from = self->board->start, to = self->board->goal;
    const int32_t own[] = {[FROM_COLUMN] = from.x,
                           [FROM_ROW] = from.y,
                           [TO_COLUMN] = to.x,
                           [TO_ROW] = to.y,
                           [WIDTH_SLOT] = self->board->width,
                           [HEIGHT_SLOT] = self->board->height};
    return kind < FIRST_SETTING ? (uint64_t)own[kind] : self->settings[kind - FIRST_SETTING].value;
}

/* The head or the tail. */
static void put_words(const writer *self, const char *words, slot_list slots)
{
    size_t done = 0;
    EACH (slot, slots) {
        put_bytes(self->out, words + done, slot->offset - done);
        putf(self->out, "%" PRIu64, number_for(self, slot->kind));
        done = slot->offset;
    }
    put(self->out, words + done);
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

/* That of a plain file whose floor is a space, and whose rows have lost those at their ends. */
static file_style trimmed_plain(const file_style *style, const mb_board *board)
{
    file_style spelt = separated(false, board);
    spelt.ends = style->ends;
    spelt.tiles = (legend){.start = "S", .goal = "E"};
    spelt.is_trimmed = true;
    return spelt;
}

static void put_in_style(writer self)
{
    const int32_t width = self.board->width, height = self.board->height;
    const file_style *style = &self.style;
    if (style->kind == PLAIN_TEXT)
        self.style = separated(!self.tiles || !self.tiles->characters, self.board);
    put_words(&self, style->head, style->head_slots);
    if (style->size == ONE_SIDE)
        putf(self.out, "%d\n", height);
    else if (style->size == ROWS_FIRST)
        putf(self.out, "%d%s%d\n", height, style->between_sides, width);
    else if (style->size == COLUMNS_FIRST)
        putf(self.out, "%d%s%d\n", width, style->between_sides, height);
    put_rows(&self);
    put_words(&self, style->tail, style->tail_slots);
    put_char(self.out, '\n');
}

mb_span write_board(mb_arena *arena, const file_style *style, const mb_ruleset *rules,
                    const mb_board *board)
{
    text out = {.arena = arena};
    if (style->kind == PLAIN_TEXT && style->is_trimmed)
        put_in_style(
            (writer){&out, trimmed_plain(style, board), board, rules, NULL, rules->settings});
    else if (style->kind == PLAIN_TEXT && has_only_digits(board))
        put_characters(&out, style->ends == BY_MARKS && !rules->has_weights, rules, board);
    else if (style->kind == PLAIN_TEXT || style->kind == OTHER_TEXT)
        put_in_style((writer){&out, *style, board, rules, NULL, rules->settings});
    else if (style->kind == MOVING_AI_MAP)
        put_as_map(&out, rules, board);
    else
        return write_image(arena, style, board);
    cut_to(&out, out.length - style->lacks_last_newline);
    return span_of(&out);
}

mb_span write_in_alphabet(mb_arena *arena, const file_style *style, const mb_alphabet *tiles,
                          const mb_setting *settings, const mb_board *board)
{
    text out = {.arena = arena};
    mb_alphabet characters;
    const mb_board drawn =
        style->cell_width ? draw_cells(arena, style, board, &characters) : *board;
    put_in_style(
        (writer){&out, *style, &drawn, NULL, style->cell_width ? &characters : tiles, settings});
    cut_to(&out, out.length - style->lacks_last_newline);
    return span_of(&out);
}
