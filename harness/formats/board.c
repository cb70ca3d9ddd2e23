/* From a sheet and its key to a board with two ends, and the style that writes others like it. */
#include "harness/formats/alphabet.h"
#include "harness/formats/legend.h"
#include "harness/support/escape.h"
#include "harness/support/units.h"

/* Editors strip the spaces at the end of a line, so where they are floor a short row gets floor. */
static bool lay_rows(const key *made, mb_board *board, mb_error *error)
{
    sheet *page = made->page;
    const bool pads_with_floor = made->first[FLOOR] ? equal(made->first[FLOOR]->name, " ")
                                                    : mb_space_is_tile(&made->rules->core);
    size_t short_rows = 0;
    if (!mb_board_create(board, (int64_t)page->width, (int64_t)page->rows.count, page->arena,
                         error))
        return false;
    mb_weight *tile = board->tiles;
    EACH (row, page->rows) {
        short_rows += row->length < page->width;
        for (size_t x = 0; x < page->width; x++)
            *tile++ = x < row->length ? made->meanings[row->symbols[x]].value : pads_with_floor;
    }
    if (short_rows > 0)
        PUSH(page->arena, page->notes,
             format(page->arena, "padded %s with %s", counted(short_rows, "short row").text,
                    pads_with_floor ? "floor" : "wall"));
    return true;
}

bool check_rectangle(const sheet *page, mb_error *error)
{
    EACH (row, page->rows)
        if (row->length != page->rows.items->length)
            return fail_in(page, row->place, error, "this row has %s, but the first has %zu",
                           counted(row->length, "tile").text, page->rows.items->length);
    return true;
}

/* As a spreadsheet's export has. From 1 on it may well be weights, unless the rest are 0 and 1. */
static bool check_for_header(const key *made, mb_error *error)
{
    const sheet *page = made->page;
    const sheet_row *first = page->rows.items;
    const size_t from = equal(page->symbols.items->name, "1");
    bool counts_up = page->has_words && !made->request->rules && !has_legend(&page->named) &&
                     first->length > 2 && page->rows.count > 1 &&
                     (from == 0 || page->symbols.count <= first->length + 1);
    for (size_t x = 0; counts_up && x < first->length; x++) {
        const symbol *each = &page->symbols.items[first->symbols[x]];
        counts_up = equal(each->name, format(page->arena, "%zu", from + x)) &&
                    (from == 0 || x == 0 || each->count == 1);
    }
    return !counts_up || fail_in(page, first->place, error,
                                 "this row seems to number the columns: remove it, or if these "
                                 "are weights, add --rules weighted");
}

bool check_given_ends(const sheet *page, const reading_request *request, mb_error *error)
{
    const mb_point ends[] = {request->from.at, request->to.at};
    const size_t width = page->width, height = page->rows.count;
    for (size_t i = 0; i < MB_COUNT(ends) && !request->is_example; i++)
        if ((size_t)ends[i].x >= width || (size_t)ends[i].y >= height)
            return mb_fail(error, MB_BAD_INPUT, "%d,%d is off the grid, which is %zux%zu",
                           ends[i].x, ends[i].y, width, height);
    return true;
}

static bool take_mark(const key *made, role end, mb_point *at, mb_error *error)
{
    const sheet *page = made->page;
    const char *name = end == START ? "start" : "goal";
    if (!made->first[end])
        return fail_in(page, page->rows.items->place, error,
                       "the maze that begins here has no %s: name its mark with --%s, or give "
                       "--from X,Y and --to X,Y",
                       name, name);
    EACH (each, page->symbols) {
        const bool is_other = each != made->first[end];
        if (made->meanings[each - page->symbols.items].role == end && each->count + is_other > 1)
            return fail_in(page, each->places[!is_other], error,
                           "a second %s, '%s': a maze has one. To choose, give --from X,Y and --to "
                           "X,Y",
                           name, each->name);
    }
    *at = made->first[end]->first;
    return true;
}

/* The open tiles of the border, in reading order, up to three. */
typedef struct gaps {
    mb_point at[3];
    size_t count;
} gaps;

static gaps gaps_in(const mb_board *board)
{
    const mb_point last = mb_last_tile(board);
    gaps found = {0};
    for (mb_point at = {0, 0}; at.y <= last.y; at.y++)
        for (at.x = 0; at.x <= last.x; at.x += at.y == 0 || at.y == last.y ? 1 : MB_MAX(last.x, 1))
            if (*mb_board_at(board, at) != MB_WALL && found.count < MB_COUNT(found.at))
                found.at[found.count++] = at;
    return found;
}

/* Of a board whose ends are still its corners. */
static void study_border(const key *made, const mb_board *board, gaps open)
{
    file_style *style = &made->page->style;
    const bool are_corners = mb_is_end(board, open.at[0]) && mb_is_end(board, open.at[1]);
    style->ends = made->first[START] && made->first[GOAL]                        ? BY_MARKS
                  : open.count == 2 && !are_corners && !made->rules->has_weights ? BY_GAPS
                                                                                 : NOT_SHOWN;
    style->has_side_gaps = open.count == 2 && open.at[0].y > 0 && open.at[1].y < board->height - 1;
    style->is_walled = open.count == 0;
}

static bool choose_ends(const key *made, mb_board *board, mb_error *error)
{
    sheet *page = made->page;
    const reading_request *request = made->request;
    const gaps open = gaps_in(board);
    study_border(made, board, open);
    if (request->is_example)
        return true;
    if (request->from.is_given) {
        board->start = request->from.at;
        board->goal = request->to.at;
        return true;
    }
    if (made->first[START] || made->first[GOAL] || page->named.start || page->named.goal)
        return take_mark(made, START, &board->start, error) &&
               take_mark(made, GOAL, &board->goal, error);
    if (made->rules->has_weights)
        return true;
    const bool has_open_corner =
        *mb_board_at(board, board->start) || *mb_board_at(board, board->goal);
    if (open.count == 2) {
        board->start = open.at[0];
        board->goal = open.at[1];
    } else if (!is_numeric(made) || !has_open_corner) {
        return fail_in(page, page->rows.items->place, error,
                       "no start or goal is marked, and the border does not have exactly two gaps: "
                       "give --from X,Y and --to X,Y");
    }
    PUSH(page->arena, page->notes,
         format(page->arena, "took the %s, %d,%d and %d,%d, for the ends; --from and --to choose",
                open.count == 2 ? "gaps in the border" : "corners", board->start.x, board->start.y,
                board->goal.x, board->goal.y));
    return true;
}

/* For a file that happens to have no wall, or no floor. */
static const char *missing_name(const key *made, role which)
{
    const char *named = which == WALL ? made->page->named.wall : made->page->named.floor;
    const symbol *other = made->first[which == WALL ? FLOOR : WALL];
    if (named) {
        const size_t word = strcspn(named, ",");
        size_t length = 1;
        while ((named[length] & 0xc0) == 0x80)
            length++;
        return copy_span(made->page->arena,
                         (mb_span){named, made->page->has_words ? word : length});
    }
    if (made->rules->has_weights)
        return NULL;
    if (is_numeric(made))
        return other && equal(other->name, "0") ? "1" : "0";
    return which == WALL ? "#" : format(made->page->arena, "%c", made->rules->core.floor);
}

const char *quote_round(const sheet *page, const symbol *which)
{
    const bool is_quoted = strchr("\"'", *which->written) && which->written[1];
    return is_quoted ? format(page->arena, "%.1s", which->written) : "";
}

static void finish_style(const key *made, file_style *style)
{
    static const char *const flags[] = {
        [WALL] = "wall", [FLOOR] = "floor", [START] = "start", [GOAL] = "goal"};
    const sheet *page = made->page;
    const symbol *sample = made->first[VALUED] ? made->first[VALUED] : page->symbols.items;
    style->quote = quote_round(page, sample);
    const char *const named[] = {[WALL] = page->named.wall,
                                 [FLOOR] = page->named.floor,
                                 [START] = page->named.start,
                                 [GOAL] = page->named.goal};
    const char *written[ROLE_COUNT] = {0};
    text line = {.arena = page->arena};
    for (role each = WALL; each <= GOAL; each++) {
        const symbol *first = made->first[each];
        const char *name = first ? first->name : each <= FLOOR ? missing_name(made, each) : NULL;
        if (!name)
            continue;
        written[each] = first ? first->written
                              : format(page->arena, "%s%s%s", style->quote, name, style->quote);
        if (style->kind == OTHER_TEXT)
            putf(&line, " --%s %s", flags[each],
                 for_shell(page->arena, named[each] ? named[each] : name));
    }
    style->tiles = (legend){written[WALL], written[FLOOR], written[START], written[GOAL]};
    style->flags = string_of(&line);
    style->own_size = (extent){(int32_t)page->width, (int32_t)page->rows.count};
    for (size_t i = 0; i < page->symbols.count; i++)
        style->heaviest = MB_MAX(style->heaviest, made->meanings[i].value);
}

/* "read as CSV of 6x5 under the grid4 rules, with '0' for wall and '1' for floor" */
static const char *account_of(const key *made)
{
    static const char *const roles[] = {
        [WALL] = "wall", [FLOOR] = "floor", [START] = "the start", [GOAL] = "the goal"};
    const sheet *page = made->page;
    strings parts = {0};
    for (role each = WALL; each <= GOAL && *page->text; each++)
        if (made->first[each])
            PUSH(page->arena, parts,
                 format(page->arena, "'%s' for %s", made->first[each]->name, roles[each]));
    return format(page->arena, "read as %s, %zux%zu, under the %s rules%s%s", page->form,
                  page->width, page->rows.count, made->rules->core.name,
                  parts.count > 0 ? ", with " : "", join(page->arena, parts, ", "));
}

bool make_board(sheet *page, const reading_request *request, grid_file *read, mb_error *error)
{
    key made = {page, request};
    if (page->symbols.count == 0)
        return fail_in(page, page->text, error, "there is no tile in this file");
    if (page->has_own_tiles && !page->tiles)
        return make_board_of_symbols(page, read, error);
    if (page->tiles)
        return make_board_by_alphabet(page, request, read, error);
    const bool may_be_ragged = !page->has_words && !is_numeric(&made); /* people write those */
    const bool ok = (may_be_ragged || check_rectangle(page, error)) &&
                    check_for_header(&made, error) && check_given_ends(page, request, error) &&
                    make_key(&made, error) && lay_rows(&made, &read->board, error) &&
                    choose_ends(&made, &read->board, error);
    read->looks_plain =
        made.is_plain && (made.first[START] || made.first[GOAL]) && !made.first[VALUED];
    if (!ok)
        return false;
    read->rules = made.rules;
    read->style = page->style;
    finish_style(&made, &read->style);
    PUSH(page->arena, read->notes, account_of(&made));
    EACH (each, page->notes)
        PUSH(page->arena, read->notes, *each);
    return true;
}
