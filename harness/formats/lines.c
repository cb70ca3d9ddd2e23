/* A row on each line, perhaps after a line with the size. A row is characters side by side, or else
 * words between separators, as in CSV. */
#include "maze/formats/lines.h"

#include "harness/formats/margins.h"

/* NUL for characters side by side, and a space for any run of blanks. */
typedef char separator;

/* "S . . #": with space for floor, no maze has it in every other place of every row. */
static bool is_spaced_out(line_list rows)
{
    for (size_t y = rows.count > 1; y < rows.count; y++) { /* the first may be the size */
        mb_span rest = mb_trim(rows.items[y]);
        if (rest.length < 3)
            return false;
        for (size_t x = 0; rest.length > 0; x++)
            if ((mb_take_character(&rest) == ' ') != (x % 2 == 1))
                return false;
    }
    return rows.count > 1;
}

static separator separator_of(const sheet *page, line_list rows)
{
    const mb_span last = mb_trim(rows.items[rows.count - 1]);
    const bool has_digit = has_any(last, "0123456789");
    for (const char *each = has_digit ? ";\t|," : ";\t,"; *each; each++)
        if (memchr(last.bytes, *each, last.length) && (*each == ',' || !is_named(page, *each)))
            return *each;
    if (page->space_is_named)
        return '\0';
    return (has_digit && has_any(last, " ")) || is_spaced_out(rows) ? ' ' : '\0';
}

/* An empty word has no tile. After the last, the rest's bytes are NULL. */
static mb_span take_word(mb_span *rest, separator between)
{
    mb_span word = *rest;
    const char *end = memchr(rest->bytes, between, rest->length);
    if (between == ' ') {
        word = mb_take_word(rest);
    } else if (end) {
        word.length = (size_t)(end - word.bytes);
        *rest = (mb_span){end + 1, rest->length - word.length - 1};
    } else {
        rest->length = 0;
    }
    if (rest->length == 0)
        rest->bytes = NULL;
    return mb_trim(word);
}

static bool add_words(sheet *page, mb_span row, separator between, mb_error *error)
{
    for (mb_span rest = row; rest.bytes;) {
        const char *place = rest.bytes;
        const mb_span word = take_word(&rest, between);
        if (word.length == 0)
            return fail_in(page, place, error,
                           "an empty cell: every tile needs a value, and a header or an index must "
                           "be removed");
        add_tile(page, word);
    }
    return true;
}

typedef struct stated_size {
    const char *place; /* NULL if the text states none */
    uint64_t sides[2];
    size_t count;
} stated_size;

static size_t count_tiles(mb_span row, separator between)
{
    size_t count = 0;
    for (mb_span rest = mb_trim(row); between && rest.bytes; count++)
        take_word(&rest, between);
    return between ? count : count_characters(mb_trim(row));
}

/* Takes one or two whole numbers, if they are all that the line has. */
static bool add_sides(sheet *page, mb_span line, stated_size *size)
{
    const size_t first = MB_MIN(strspn(line.bytes, "0123456789"), line.length);
    const size_t gap = MB_MIN(strspn(line.bytes + first, " \t,x"), line.length - first);
    const mb_span second = {line.bytes + first + gap, line.length - first - gap};
    if (!mb_parse_whole((mb_span){line.bytes, first}, &size->sides[size->count]) ||
        (first < line.length && (size->count > 0 || !mb_parse_whole(second, &size->sides[1]))))
        return false;
    page->style.between_sides =
        size->count > 0 ? "\n" : copy_span(page->arena, (mb_span){line.bytes + first, gap});
    size->count += first < line.length ? 2 : 1;
    return true;
}

static bool could_be_row(mb_span line, mb_span last_row, separator between)
{
    const bool is_like_it = between || (has_any(last_row, "0123456789") && !has_any(line, " \t,x"));
    return is_like_it && count_tiles(line, between) == count_tiles(last_row, between);
}

/* On one line or two. Numbers that would do as a row are one, unless they are spaced and fit. */
static stated_size take_size(sheet *page, line_list *rows, separator between)
{
    const mb_span last = rows->items[rows->count - 1];
    stated_size size = {0};
    while (rows->count > 1 && size.count < 2) {
        const mb_span line = mb_trim(rows->items[0]);
        stated_size more = size;
        if (!add_sides(page, line, &more) ||
            (could_be_row(line, last, between) &&
             !(between == ' ' && more.count == 2 && more.sides[0] == rows->count - 1 &&
               more.sides[1] == 2)))
            break;
        more.place = size.place ? size.place : line.bytes;
        size = more;
        do
            *rows = (line_list){rows->items + 1, rows->count - 1};
        while (rows->count > 1 && rows->items->length == 0);
    }
    return size;
}

static bool check_size(sheet *page, stated_size size, mb_error *error)
{
    const uint64_t width = page->width, height = page->rows.count, *sides = size.sides;
    if (size.count == 1 && sides[0] == height)
        page->style.size = ONE_SIDE;
    else if (sides[0] == height && sides[1] == width)
        page->style.size = ROWS_FIRST;
    else if (sides[0] == width && sides[1] == height)
        page->style.size = COLUMNS_FIRST;
    else
        return fail_in(page, size.place, error,
                       "this line seems to give the size, but %zu rows of %zu tiles follow it: "
                       "correct it, or remove it",
                       page->rows.count, page->width);
    page->form = format(page->arena, "a size line and %s", page->form);
    return true;
}

/* Where there is some other floor, only a space between two tiles is taken for one. */
static bool has_space_for_floor(const sheet *page, line_list rows)
{
    bool has_other_floor = page->named.floor != NULL, has_pacman = false;
    EACH (row, rows) {
        if (has_any(*row, " ") && has_any(mb_trim(*row), " "))
            return true;
        has_other_floor = has_other_floor || has_any(*row, ".0123456789");
        has_pacman = has_pacman || has_any(*row, "%");
    }
    return page->space_is_named || has_pacman || !has_other_floor;
}

static const char *form_of(separator between)
{
    return between == '\0'   ? "rows of characters"
           : between == ' '  ? "rows of spaced values"
           : between == '\t' ? "tab-separated values"
                             : "CSV";
}

bool read_lines(sheet *page, mb_span body, mb_error *error)
{
    line_list rows;
    if (!find_rows(page, body, &rows, error))
        return false;
    const separator between = separator_of(page, rows);
    const stated_size size = take_size(page, &rows, between);
    const bool space_is_tile = !between && has_space_for_floor(page, rows);
    trim_rows(page, rows, space_is_tile);

    const mb_span first = rows.items[0];
    const bool ends_in_separator = first.length > 0 && first.bytes[first.length - 1] == between;
    page->form = form_of(between);
    page->has_words = between != '\0';
    page->style.head = "";
    page->style.tail = ends_in_separator ? format(page->arena, "%c", between) : "";
    page->style.between_rows = format(page->arena, "%s\n", page->style.tail);
    EACH (row, rows) {
        if (row->length == 0)
            return fail_in(page, row->bytes, error,
                           "a blank line inside the maze: remove it, or if these are two mazes, "
                           "put one in each file");
        if (!between)
            add_characters(page, *row);
        if ((between && !add_words(page, *row, between, error)) ||
            !finish_row(page, row->bytes, error))
            return false;
    }
    if (!page->style.between_tiles)
        page->style.between_tiles = format(page->arena, "%c", between);
    return !size.place || check_size(page, size, error);
}
