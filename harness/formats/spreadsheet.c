#include "harness/formats/spreadsheet.h"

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

void note_numbering(sheet *grid)
{
    if (numbers_columns(grid))
        add_note(grid, line_of(grid, grid->rows.items->place),
                 "this row is read as tiles; remove it if it only numbers the columns");
    if (counts_up(grid, MB_SOUTH))
        add_note(grid, 0,
                 "the first column is read as tiles; remove it if it only numbers the rows");
}
