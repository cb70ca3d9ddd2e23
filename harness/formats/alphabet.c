#include "harness/formats/alphabet.h"

#include <stdio.h>

#include "harness/formats/legend.h"
#include "maze/formats/lines.h"

mb_weight value_of_tile(const mb_alphabet *tiles, const char *name)
{
    if (tiles->names) {
        int32_t value = tiles->count;
        while (value > 0 && !equal(tiles->names[value - 1], name))
            value--;
        return (mb_weight)value;
    }
    if (tiles->characters) {
        const char *found = name[0] && !name[1] ? strchr(tiles->characters, name[0]) : NULL;
        return (mb_weight)(found ? 1 + found - tiles->characters : 0);
    }
    uint64_t number = 0;
    const bool is_tile = mb_parse_whole(span_from(name), &number) &&
                         number - (uint64_t)tiles->least < (uint64_t)tiles->count;
    return (mb_weight)(is_tile ? 1 + number - (uint64_t)tiles->least : 0);
}

phrase tile_text(const mb_alphabet *tiles, mb_weight value)
{
    phrase made = {""};
    if (tiles && tiles->names)
        snprintf(made.text, sizeof made.text, "%s", tiles->names[value - 1]);
    else if (tiles && tiles->characters)
        made.text[0] = tiles->characters[value - 1];
    else
        snprintf(made.text, sizeof made.text, "%d", tiles ? mb_number_of(tiles, value) : value);
    return made;
}

static bool refuse_stray(const sheet *page, const symbol *stray, mb_error *error)
{
    const mb_alphabet *tiles = page->tiles;
    return fail_in(page, stray->places[0], error,
                   "'%s' is not a tile under the %s rules, which have %s", stray->name,
                   page->rules_name,
                   tiles->characters ? format(page->arena, "'%s'", tiles->characters)
                                     : format(page->arena, "the numbers %d to %d", tiles->least,
                                              tiles->least + tiles->count - 1));
}

/* Where a space is a tile, short rows are padded with it, since editors strip those at the end. */
static bool lay_rows(const sheet *page, mb_board *board, mb_error *error)
{
    mb_weight *values = NEW(page->arena, mb_weight, page->symbols.count);
    const mb_weight padding = value_of_tile(page->tiles, " ");
    for (size_t i = 0; i < page->symbols.count; i++) {
        values[i] = value_of_tile(page->tiles, page->symbols.items[i].name);
        if (values[i] == 0)
            return refuse_stray(page, &page->symbols.items[i], error);
    }
    if ((!padding && !check_rectangle(page, error)) ||
        !mb_board_create(board, (int64_t)page->width, (int64_t)page->rows.count, page->arena,
                         error))
        return false;
    mb_weight *tile = board->tiles;
    EACH (row, page->rows)
        for (size_t x = 0; x < page->width; x++)
            *tile++ = x < row->length ? values[row->symbols[x]] : padding;
    return true;
}

static bool take_ends(const sheet *page, const reading_request *request, mb_board *board,
                      mb_error *error)
{
    if (request->is_example)
        return true;
    if (request->from.is_given != page->tiles->has_ends)
        return mb_fail(error, MB_BAD_INPUT, "the %s rules %s --from X,Y and --to X,Y",
                       page->rules_name,
                       request->from.is_given ? "find their own ends, and take no" : "need");
    if (request->from.is_given) {
        board->start = request->from.at;
        board->goal = request->to.at;
    }
    return check_given_ends(page, request, error);
}

bool make_board_by_alphabet(sheet *page, const reading_request *request, grid_file *read,
                            mb_error *error)
{
    if (!lay_rows(page, &read->board, error) || !take_ends(page, request, &read->board, error))
        return false;
    read->notes = page->notes;
    read->style = page->style;
    read->style.flags = "";
    read->style.quote = quote_round(page, page->symbols.items);
    read->style.own_size = (extent){read->board.width, read->board.height};
    return true;
}

bool make_board_of_symbols(sheet *page, grid_file *read, mb_error *error)
{
    if (page->symbols.count > MB_MAX_WEIGHT)
        return fail_in(page, page->symbols.items[MB_MAX_WEIGHT].places[0], error,
                       "too many different tiles: the limit is %d", MB_MAX_WEIGHT);
    if (!check_rectangle(page, error) ||
        !mb_board_create(&read->board, (int64_t)page->width, (int64_t)page->rows.count, page->arena,
                         error))
        return false;
    strings names = {0};
    EACH (each, page->symbols)
        PUSH(page->arena, names, each->written);
    for (size_t i = 0; i < page->cell_count; i++)
        read->board.tiles[i] = (mb_weight)(page->cells[i] + 1);
    read->symbols = (mb_alphabet){
        .count = (int32_t)names.count, .marks = "", .walls = "", .names = names.items};
    read->notes = page->notes;
    read->style = page->style;
    read->style.flags = read->style.quote = "";
    read->style.own_size = (extent){read->board.width, read->board.height};
    return true;
}
