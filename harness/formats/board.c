#include "harness/formats/board.h"

#include "harness/formats/alphabet.h"
#include "harness/formats/boards.h"
#include "harness/formats/cells.h"
#include "harness/formats/legend.h"
#include "harness/formats/spreadsheet.h"
#include "harness/support/escape.h"

/* What every board needs. */

static bool check_rectangle(const sheet *grid, mb_error *error)
{
    EACH (row, grid->rows)
        if (row->length != grid->rows.items->length)
            return fail_in(grid, row->place, error, "this row has %s, but the first has %zu",
                           counted(row->length, "tile").text, grid->rows.items->length);
    return true;
}

static bool check_given_ends(const sheet *grid, extent size, mb_error *error)
{
    const mb_point ends[] = {grid->request->from.at, grid->request->to.at};
    for (size_t i = 0; i < MB_COUNT(ends) && !grid->request->is_example; i++)
        if ((uint32_t)ends[i].x >= (uint32_t)size.width ||
            (uint32_t)ends[i].y >= (uint32_t)size.height)
            return mb_fail(error, MB_BAD_INPUT, "%d,%d is off the grid, which is %dx%d", ends[i].x,
                           ends[i].y, size.width, size.height);
    return true;
}

static void put_given_ends(const sheet *grid, mb_board *board)
{
    if (grid->request->from.is_given && !grid->request->is_example) {
        board->start = grid->request->from.at;
        board->goal = grid->request->to.at;
    }
}

static extent size_of_sheet(const sheet *grid)
{
    return (extent){(int32_t)grid->width, (int32_t)grid->rows.count};
}

/* Its ends are those that are given, or else the corners. */
static bool lay_board(const sheet *grid, mb_value padding, mb_board *board, mb_error *error)
{
    if (!mb_board_create(board, (int64_t)grid->width, (int64_t)grid->rows.count, grid->arena,
                         error))
        return false;
    mb_value *tile = board->tiles;
    EACH (row, grid->rows)
        for (size_t x = 0; x < grid->width; x++)
            *tile++ = x < row->length ? grid->symbols.items[row->symbols[x]].value : padding;
    put_given_ends(grid, board);
    return true;
}

static const char *quote_round(const symbol *which)
{
    const int first = which->written[1] ? which->written[0] : '\0';
    return first == '"' ? "\"" : first == '\'' ? "'" : "";
}

/* This note goes before the others. */
static void note_format(sheet *grid, const char *more)
{
    const strings others = grid->notes;
    grid->notes = (strings){0};
    add_note(grid, 0, "read as %s, %zux%zu%s", grid->format, grid->width, grid->rows.count, more);
    APPEND(grid->arena, grid->notes, others);
}

/* Symbols that mean nothing to us. */

static bool make_board_of_symbols(sheet *grid, grid_file *read, mb_error *error)
{
    strings names = {0};
    EACH (each, grid->symbols) {
        if (strlen(each->name) == LONGEST_SYMBOL)
            return fail_in(grid, each->places[0], error, "the limit for a tile is %d bytes",
                           LONGEST_SYMBOL - 1);
        PUSH(grid->arena, names, each->name);
        each->value = (mb_value)names.count;
    }
    read->symbols = (mb_alphabet){
        .count = (int32_t)names.count, .marks = "", .walls = "", .names = names.items};
    grid->style.flags = grid->style.quote = "";
    if (!grid->is_plain)
        note_format(grid, "");
    return check_rectangle(grid, error) && lay_board(grid, 0, &read->board, error);
}

/* An alphabet. */

static bool refuse_stray(const sheet *grid, const symbol *stray, mb_error *error)
{
    const mb_alphabet *tiles = grid->own_tiles;
    return fail_in(grid, stray->places[0], error,
                   "'%s' is not a tile under the %s rules, which have %s", stray->name,
                   grid->rules_name,
                   tiles->characters ? format(grid->arena, "'%s'", tiles->characters)
                                     : format(grid->arena, "the numbers %d to %d", tiles->least,
                                              mb_number_of(tiles, (mb_value)tiles->count)));
}

/* Where a space is a tile, short rows are padded with it, since editors strip those at the end. */
static bool make_board_by_alphabet(sheet *grid, grid_file *read, mb_error *error)
{
    EACH (each, grid->symbols) {
        each->value = value_of_tile(grid->own_tiles, each->name);
        if (each->value == 0)
            return refuse_stray(grid, each, error);
    }
    const mb_value padding = value_of_tile(grid->own_tiles, " ");
    if (!padding && !check_rectangle(grid, error))
        return false;
    const bool has_ends = grid->own_tiles->has_ends;
    if (!grid->request->is_example && grid->request->from.is_given != has_ends)
        return mb_fail(error, MB_BAD_INPUT, "the %s rules %s --from X,Y and --to X,Y",
                       grid->rules_name, has_ends ? "need" : "find their own ends, and take no");
    if (has_ends && grid->style.ends != BY_POINTS)
        grid->style.ends = NOT_SHOWN;
    grid->style.flags = "";
    grid->style.quote = quote_round(grid->symbols.items);
    grid->style.is_trimmed = seems_trimmed(grid);
    return check_given_ends(grid, size_of_sheet(grid), error) &&
           lay_board(grid, padding, &read->board, error);
}

/* Walls between cells. */

static bool make_board_by_cells(sheet *grid, grid_file *read, mb_error *error)
{
    if (!make_board_of_cells(grid, &read->board, error))
        return false;
    const extent size = size_of_board(&read->board);
    put_given_ends(grid, &read->board);
    text flags = {.arena = grid->arena};
    for (meaning each = FLOOR; each <= GOAL; each++)
        if (named_as(grid, each))
            putf(&flags, " --%s %s", flag_for(each), for_shell(grid->arena, named_as(grid, each)));
    grid->style.flags = string_of(&flags);
    grid->style.quote = quote_round(grid->symbols.items);
    grid->style.is_trimmed = seems_trimmed(grid);
    note_format(grid, format(grid->arena,
                             ", with walls between %dx%d cells, in which points and costs count",
                             size.width, size.height));
    return check_given_ends(grid, size, error);
}

/* A flag may say that the walls are tiles: if a cell is one character, or they are of one kind. */
static bool asks_for_cells(sheet *grid)
{
    const int32_t width = cell_width_of(grid);
    const bool has_both_kinds = count_kinds_of_line(grid) == 2;
    if (width > 0 && (!named_as(grid, WALL) || (width > 1 && has_both_kinds)))
        return true;
    if (has_both_kinds)
        add_note(grid, 0,
                 "each character counts as a tile, though - and | may be walls between cells");
    return false;
}

/* A legend: the tiles. */

/* A first row that counts from 1 may well be weights, unless the other rows have only 0 and 1. */
static bool has_header(const sheet *grid)
{
    if (!numbers_columns(grid))
        return false;
    if (equal(grid->symbols.items->name, "0"))
        return true;
    for (size_t x = 1; x < grid->width; x++)
        if (grid->symbols.items[x].count > 1)
            return false;
    return grid->symbols.count <= grid->width + 1;
}

/* Rows of characters may be ragged, since people type them. */
static bool check_rows(const sheet *grid, mb_error *error)
{
    if ((grid->has_words || is_numeric(grid)) && !check_rectangle(grid, error))
        return false;
    const bool is_guess = !grid->request->rules && !has_legend(&grid->request->named);
    return !(is_guess && grid->has_words && has_header(grid)) ||
           fail_in(grid, grid->rows.items->place, error,
                   "this row seems to number the columns: remove it, or if these are weights, add "
                   "--rules weighted");
}

/* Editors strip the spaces at the end of a line, so where they are floor a short row gets floor. */
static mb_value choose_padding(const meanings *known)
{
    sheet *grid = known->grid;
    const bool is_floor = known->first[FLOOR] ? equal(known->first[FLOOR]->name, " ")
                                              : mb_space_is_tile(&known->rules->core);
    grid->style.is_trimmed = is_floor && seems_trimmed(grid);
    const sheet_row *first_short = NULL;
    size_t count = 0;
    EACH (row, grid->rows)
        if (row->length < grid->width && count++ == 0)
            first_short = row;
    if (first_short)
        add_note(grid, line_of(grid, first_short->place), "padded %s with %s",
                 counted(count, "short row").text, is_floor ? "floor" : "wall");
    return is_floor ? MB_FLOOR : MB_WALL;
}

/* A legend: the ends. */

static bool take_mark(const meanings *known, meaning end, mb_point *at, mb_error *error)
{
    const sheet *grid = known->grid;
    const symbol *mark = known->first[end];
    if (!mark)
        return fail_in(
            grid, grid->rows.items->place, error,
            "the maze that begins here has no %s%s: mark it, or give --from X,Y and --to X,Y",
            flag_for(end), named_as(grid, end) ? " of that name" : "");
    EACH (each, grid->symbols)
        if (each->meaning == end && (each != mark || each->count > 1))
            return fail_in(grid, each->places[each == mark], error,
                           "a second %s, '%s': a maze has one. To choose, give --from X,Y and --to "
                           "X,Y",
                           flag_for(end), each->name);
    *at = mark->first;
    return true;
}

/* The open tiles of the border, in reading order, up to three. */
typedef struct gaps {
    mb_point at[3];
    size_t count;
} gaps;

/* Also sets what the style says of the ends and the border. */
static gaps study_border(const meanings *known, const mb_board *board)
{
    gaps open = {0};
    for (mb_point at = {0, 0}; at.y < board->height; at = next_on_border(known->grid, at))
        if (*mb_board_at(board, at) != MB_WALL && open.count < MB_COUNT(open.at))
            open.at[open.count++] = at;
    const bool are_corners = mb_same_point(open.at[0], (mb_point){0, 0}) &&
                             mb_same_point(open.at[1], mb_last_tile(board));
    file_style *style = &known->grid->style;
    const bool is_marked = known->first[START] && known->first[GOAL];
    const bool has_two_gaps = open.count == 2 && !are_corners && !known->rules->has_weights;
    if (style->ends != BY_POINTS)
        style->ends = is_marked ? BY_MARKS : has_two_gaps ? BY_GAPS : NOT_SHOWN;
    style->has_side_gaps = open.count == 2 && open.at[0].y > 0 && open.at[1].y < board->height - 1;
    style->is_walled = open.count == 0;
    return open;
}

static bool choose_ends(const meanings *known, mb_board *board, mb_error *error)
{
    sheet *grid = known->grid;
    const gaps open = study_border(known, board);
    if (grid->request->is_example || !needs_ends_of_file(grid->request))
        return true;
    if (is_settled(known, START) || is_settled(known, GOAL))
        return take_mark(known, START, &board->start, error) &&
               take_mark(known, GOAL, &board->goal, error);
    if (known->rules->has_weights)
        return true;
    const bool has_open_corner =
        *mb_board_at(board, board->start) || *mb_board_at(board, board->goal);
    if (open.count == 2) {
        board->start = open.at[0];
        board->goal = open.at[1];
    } else if (!is_numeric(grid) || !has_open_corner) {
        return fail_in(grid, grid->rows.items->place, error,
                       "no start or goal is marked, and the border does not have exactly two gaps: "
                       "give --from X,Y and --to X,Y");
    }
    add_note(grid, 0, "took the %s, %d,%d and %d,%d, for the ends; --from and --to choose",
             open.count == 2 ? "gaps in the border" : "corners", board->start.x, board->start.y,
             board->goal.x, board->goal.y);
    return true;
}

/* A legend: the style. */

/* A name for the wall or the floor of a file that happens to have none; or NULL. */
static const char *missing_name(const meanings *known, meaning which)
{
    const sheet *grid = known->grid;
    const char *flag = named_as(grid, which);
    if (flag) { /* the first that it names */
        const size_t length = grid->has_words || !*flag
                                  ? strcspn(flag, ",")
                                  : mb_decode_utf8(span_from(flag), &(uint32_t){0});
        return copy_span(grid->arena, (mb_span){flag, length});
    }
    if (known->rules->has_weights)
        return NULL;
    const symbol *other = known->first[which == WALL ? FLOOR : WALL];
    if (is_numeric(grid))
        return other && equal(other->name, "0") ? "1" : "0";
    return which == WALL ? "#" : format(grid->arena, "%c", known->rules->core.floor);
}

static void spell_tiles(const meanings *known, file_style *style)
{
    const sheet *grid = known->grid;
    style->quote = quote_round(known->first[VALUED] ? known->first[VALUED] : grid->symbols.items);
    const char *written[MEANING_COUNT] = {0};
    text flags = {.arena = grid->arena};
    for (meaning each = WALL; each <= GOAL; each++) {
        const symbol *first = known->first[each];
        const char *name = first ? first->name : each <= FLOOR ? missing_name(known, each) : NULL;
        if (!name)
            continue;
        written[each] = first ? first->written
                              : format(grid->arena, "%s%s%s", style->quote, name, style->quote);
        if (grid->text && !grid->is_plain)
            putf(&flags, " --%s %s", flag_for(each),
                 for_shell(grid->arena, named_as(grid, each) ? named_as(grid, each) : name));
    }
    style->tiles = (legend){written[WALL], written[FLOOR], written[START], written[GOAL]};
    style->flags = string_of(&flags);
    EACH (each, grid->symbols)
        style->heaviest = MB_MAX(style->heaviest, each->value);
}

/* "under the grid4 rules, with '0' for wall, '1' for floor" */
static const char *describe_legend(const meanings *known)
{
    text words = {.arena = known->grid->arena};
    putf(&words, ", under the %s rules", known->rules->core.name);
    const char *before = ", with";
    for (meaning each = WALL; each <= GOAL && known->grid->text; each++)
        if (known->first[each]) {
            putf(&words, "%s '%s' for %s%s", before, known->first[each]->name,
                 each >= START ? "the " : "", flag_for(each));
            before = ",";
        }
    return string_of(&words);
}

static bool make_board_by_legend(sheet *grid, grid_file *read, mb_error *error)
{
    read->has_cells = asks_for_cells(grid);
    if (read->has_cells)
        return fail_in(grid, grid->rows.items->place, error,
                       "this maze has walls between its cells, so it can only be walked: use "
                       "--rules " CELL_RULES);
    meanings known;
    if (!check_rows(grid, error) || !check_given_ends(grid, size_of_sheet(grid), error) ||
        !find_meanings(grid, &known, error) ||
        !lay_board(grid, choose_padding(&known), &read->board, error) ||
        !choose_ends(&known, &read->board, error))
        return false;
    read->rules = known.rules;
    if (grid->is_plain && grid->style.size == NO_SIZE) { /* nothing was guessed */
        grid->style = (file_style){.lacks_last_newline = grid->style.lacks_last_newline,
                                   .is_trimmed = grid->style.is_trimmed};
        return true;
    }
    spell_tiles(&known, &grid->style);
    note_format(grid, describe_legend(&known));
    return true;
}

bool make_board(sheet *grid, grid_file *read, mb_error *error)
{
    *read = (grid_file){0};
    if (grid->symbols.count == 0)
        return fail_in(grid, grid->text, error, "there is no tile in this file");
    const bool has_cells = are_tiles_of_cells(grid->own_tiles) && cell_width_of(grid) > 0;
    const bool ok = takes_legend(grid) ? make_board_by_legend(grid, read, error)
                    : has_cells        ? make_board_by_cells(grid, read, error)
                    : grid->own_tiles  ? make_board_by_alphabet(grid, read, error)
                                       : make_board_of_symbols(grid, read, error);
    read->style = grid->style;
    read->style.is_square = grid->width == grid->rows.count;
    read->size = size_of_board(&read->board);
    memcpy(read->settings, grid->settings, sizeof read->settings);
    read->doubt = grid->doubt;
    read->notes = grid->notes;
    return ok;
}
