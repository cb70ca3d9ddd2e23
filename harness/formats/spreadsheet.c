#include "harness/formats/spreadsheet.h"

#include "harness/support/spans.h"
#include "maze/formats/fields.h"

static bool is_empty_row(const sheet *grid, const mb_line *row)
{
    const mb_span cells = mb_trim(row->text);
    return cells.length > 0 && strspn(cells.bytes, ",; ") >= cells.length &&
           !strchr(grid->tiles.certain, *cells.bytes);
}

/* Whether it is no row, or has ceased to be one. */
static bool is_dropped(const sheet *grid, mb_line *line)
{
    if (line->use == MB_ROW && is_empty_row(grid, line))
        line->use = MB_EMPTY_CELLS;
    return line->use != MB_ROW;
}

void drop_empty_rows(const sheet *grid, const mb_account *account)
{
    mb_line *first = mb_first_row(account), *last = mb_last_row(account);
    while (last > first && is_dropped(grid, last))
        last--;
    while (first < last && is_dropped(grid, first))
        first++;
}

void drop_empty_columns(sheet *grid, const mb_account *account, char separator)
{
    size_t left = SIZE_MAX, right = SIZE_MAX;
    bool is_one_column = true;
    MB_EACH_ROW (row, account) {
        const char *const cells = row->text.bytes;
        size_t start = 0, end = row->text.length;
        while (start < end && cells[start] == separator)
            start++;
        while (end > start && cells[end - 1] == separator)
            end--;
        left = MB_MIN(left, start);
        right = MB_MIN(right, row->text.length - end);
        is_one_column &= !memchr(cells + start, separator, end - start);
    }
    MB_EACH_ROW (row, account)
        row->text =
            (mb_span){row->text.bytes + left, row->text.length - left - (right - (right > 0))};
    const size_t count = left + right - (is_one_column && right > 0); /* that shows it is one */
    if (count > 0)
        add_note(grid, 0, "skipped %s at the side", counted(count, "empty column").text);
}

/* Whether the line has no name for the first column, and that column counts the rows below it. */
static bool heads_index(const mb_account *account, mb_line *header, char separator)
{
    mb_span names = header->text;
    const mb_span corner = mb_take_field(&names, separator);
    uint64_t count = 0, first = 0, number = 0;
    for (mb_line *row = header; (row = mb_row_from(account, row + 1)); count++) {
        mb_span cells = row->text, cell = mb_take_field(&cells, separator);
        const bool is_nameless =
            separator == ' ' ? corner.bytes - header->text.bytes > cells.bytes - row->text.bytes &&
                                   mb_count_fields(header->text, ' ') == mb_count_fields(cells, ' ')
                             : corner.length == 0 || mb_is_word(corner, "\"\"");
        if (cell.length > 2 && *cell.bytes == '"')
            cell = (mb_span){cell.bytes + 1, cell.length - 2};
        if (!is_nameless || !mb_parse_whole(cell, &number) ||
            (count > 0 && number != first + count))
            return false;
        first = count == 0 ? number : first;
    }
    return count > 1 && first <= 1;
}

bool check_no_table_parts(const sheet *grid, const mb_account *account, char separator,
                          mb_error *error)
{
    mb_line *const first = mb_first_row(account);
    const bool has_title = first > account->lines && first[-1].use == MB_PROSE;
    for (mb_line *header = first - has_title; header <= first; header++)
        if (heads_index(account, header, separator))
            return fail_in(grid, header->text.bytes, error,
                           "the first column has no name and counts the rows, so it is an index: "
                           "remove it and this header, as to_csv(index=False, header=False) does");
    MB_EACH_ROW (row, account)
        if (separator == '|' && mb_has_any(row->text, "-") && has_only(row->text, "|-: "))
            return fail_in(
                grid, row->text.bytes, error,
                "this line of a Markdown table is no row: remove it, and any header above it");
    return true;
}

/* Whether at least three tiles, from the first corner to the far side, are 0, 1, 2 or 1, 2, 3. */
static bool counts_up(const sheet *grid, mb_direction way)
{
    const symbol *each = symbol_at(grid, (mb_point){0, 0});
    const uint64_t first = each && equal(each->name, "1");
    uint64_t count = 0, number = 0;
    for (mb_point at = {0, 0}; (each = symbol_at(grid, at)); at = mb_step(at, way))
        if (!mb_parse_whole(span_from(each->name), &number) || number != first + count++)
            return false;
    return count > 2 && grid->rows.count > 1 && grid->width > 1;
}

bool numbers_columns(const sheet *grid)
{
    return counts_up(grid, MB_EAST);
}

/* As a judge's `R C K` does, above a grid that happens to be as wide. */
static bool begins_with_size(const sheet *grid)
{
    uint64_t sides[2];
    for (int32_t x = 0; x < 2; x++) {
        const symbol *side = symbol_at(grid, (mb_point){x, 0});
        if (!side || !mb_parse_whole(span_from(side->name), &sides[x]))
            return false;
    }
    const size_t below = grid->rows.count - 1;
    return (sides[0] == below && sides[1] == grid->width) ||
           (sides[1] == below && sides[0] == grid->width);
}

void note_numbering(sheet *grid)
{
    if (begins_with_size(grid))
        add_note(grid, line_of(grid, grid->rows.items->place),
                 "this row is read as tiles, but begins with the size of the rest; remove it if it "
                 "is a header");
    if (numbers_columns(grid))
        add_note(grid, line_of(grid, grid->rows.items->place),
                 "this row is read as tiles; remove it if it only numbers the columns");
    if (counts_up(grid, MB_SOUTH))
        add_note(grid, 0,
                 "the first column is read as tiles; remove it if it only numbers the rows");
}
