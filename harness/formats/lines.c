#include "harness/formats/readers.h"

#include "harness/formats/spreadsheet.h"
#include "harness/formats/surroundings.h"
#include "harness/support/spans.h"
#include "maze/formats/fields.h"
#include "maze/formats/plain.h"

static bool is_tile(const sheet *grid, char character)
{
    return strchr(grid->tiles.certain, character) != NULL;
}

/* Between the tiles: NUL for characters side by side, and a space for any run of blanks. */
typedef char separator;

/* Whether the separator stands in every second place of the line, and in no other. */
static bool alternates(mb_span line, separator between)
{
    size_t x = 0;
    for (; line.length > 0; x++)
        if ((mb_take_character(&line) == (uint8_t)between) != (x % 2 == 1))
            return false;
    return x > 1 && x % 2 == 1;
}

/* "S . . #": with space for floor, no maze has it in every other place of every row. */
static bool is_spaced_out(const mb_account *account)
{
    const mb_line *first = mb_first_row(account); /* which may be the size */
    MB_EACH_ROW (row, account)
        if (row != first && row->text.length > 0 && !alternates(mb_trim(row->text), ' '))
            return false;
    return first != mb_last_row(account);
}

/* Whether --wall names the only digit of the rows, so that the spaces must be the floor. */
static bool has_digit_for_wall(const sheet *grid, const mb_account *account)
{
    const char *wall = grid->request->named.wall;
    if (!wall || !*wall || wall[1] || !strchr(DIGITS, *wall))
        return false;
    MB_EACH_ROW (row, account)
        for (const char *digit = DIGITS; *digit; digit++)
            if (*digit != *wall && memchr(row->text.bytes, *digit, row->text.length))
                return false;
    return true;
}

/* What the puzzle's example has between its tiles; or "". */
static const char *usual_separator(const sheet *grid)
{
    const file_style *like = grid->request->like;
    return like && like->between_tiles ? like->between_tiles : "";
}

/* Whether a row without a separator is one number, and not a tile for each digit. A sign shows
 * that; and so does an example that parts its numbers, if each row would do as one. */
static bool is_column_of_numbers(const sheet *grid, const mb_account *account)
{
    const mb_alphabet *tiles = grid->own_tiles;
    if (!tiles || tiles->characters || tiles->names)
        return false;
    bool is_like_example = *usual_separator(grid) != '\0';
    MB_EACH_ROW (row, account) {
        const mb_span word = mb_trim(row->text);
        uint64_t number = 0;
        if (tiles->least < 0 && mb_has_any(word, "-"))
            return true;
        if (is_like_example && word.length > 1 && !mb_has_any(word, " \t")) /* as a size has */
            is_like_example = *word.bytes != '0' && mb_parse_whole(word, &number) &&
                              number <= MB_MOST_NUMBER &&
                              (int64_t)number - tiles->least < tiles->count;
    }
    return is_like_example;
}

static separator separator_of(const sheet *grid, const mb_account *account)
{
    const mb_span last = mb_trim(mb_last_row(account)->text);
    const bool has_digit = mb_has_any(last, DIGITS);
    for (const char *each = has_digit && !takes_any_tile(grid) ? ";\t|," : ";\t,"; *each; each++)
        if (memchr(last.bytes, *each, last.length) && (*each == ',' || !is_tile(grid, *each)))
            return *each;
    if (is_tile(grid, ' '))
        return '\0';
    const bool has_values =
        has_digit && mb_has_any(last, " ") && !has_digit_for_wall(grid, account);
    return has_values || is_column_of_numbers(grid, account) || is_spaced_out(account) ? ' ' : '\0';
}

static bool add_words(sheet *grid, mb_span row, separator between, mb_error *error)
{
    while (row.length > 0) {
        const char *place = row.bytes;
        const mb_span word = mb_take_field(&row, between);
        if (word.length == 0)
            return fail_in(grid, place, error,
                           "an empty cell: every tile needs a value, and a header or an index must "
                           "be removed");
        add_tile(grid, word);
    }
    return true;
}

static bool add_rows(sheet *grid, const mb_account *account, separator between, mb_error *error)
{
    const mb_span first = mb_first_row(account)->text;
    const char *separator_text = format(grid->arena, "%c", between);
    const bool ends_in_separator = first.length > 0 && first.bytes[first.length - 1] == between;
    grid->has_words = between != '\0';
    grid->style.head = "";
    grid->style.tail = ends_in_separator ? separator_text : "";
    grid->style.between_rows = format(grid->arena, "%s\n", grid->style.tail);
    MB_EACH_ROW (row, account) {
        if (!between)
            add_characters(grid, row->text);
        if ((between && !add_words(grid, row->text, between, error)) ||
            !finish_row(grid, row->text.bytes, error))
            return false;
    }
    if (!grid->style.between_tiles)
        grid->style.between_tiles = separator_text;
    return true;
}

/* The size. */

typedef struct size_header {
    size_t count; /* of sides; 0 if the text states none */
    uint64_t sides[2];
    mb_span between;
    const char *place;
} size_header;

/* Adds one or two whole numbers, if they are all that the line has, and there is room for them. */
static bool add_sides(size_header *size, mb_span line)
{
    line = mb_trim(line);
    const size_t length = MB_MIN(strspn(line.bytes, DIGITS), line.length);
    const mb_span rest = mb_after(line, length);
    const size_t gap = MB_MIN(strspn(rest.bytes, " \t,x"), rest.length);
    size_header more = *size;
    more.count += rest.length > 0 ? 2 : 1;
    if (more.count > 2 ||
        !mb_parse_whole((mb_span){line.bytes, length}, &more.sides[size->count]) ||
        (rest.length > 0 && !mb_parse_whole(mb_after(rest, gap), &more.sides[1])))
        return false;
    more.between = size->count > 0 ? span_from("\n") : (mb_span){rest.bytes, gap};
    more.place = size->count > 0 ? size->place : line.bytes;
    *size = more;
    return true;
}

static size_t count_tiles(mb_span row, separator between)
{
    return between ? mb_count_fields(row, between) : mb_count_characters(mb_trim(row));
}

static bool could_be_row(mb_span line, mb_span last_row, separator between)
{
    const bool is_like_it =
        between || (mb_has_any(last_row, DIGITS) && !mb_has_any(mb_trim(line), " \t,x"));
    return is_like_it && count_tiles(line, between) == count_tiles(last_row, between);
}

/* Whether it is "N 2" above N rows of two values, and the example does not show such rows bare. */
static bool heads_two_columns(const sheet *grid, const mb_account *account, size_header size,
                              separator between)
{
    if (*usual_separator(grid) == ' ' && grid->request->like->size == NO_SIZE)
        return false;
    size_t count = 0;
    MB_EACH_ROW (row, account)
        count += row->text.length > 0;
    return between == ' ' && size.count == 2 && size.sides[0] == count - 1 && size.sides[1] == 2;
}

/* Whether it has only tiles that the flags name, and spaces, and does not count the rows below. */
static bool is_named_row(const sheet *grid, const mb_line *line, size_header size, size_t below)
{
    for (size_t i = 0; i < line->text.length; i++)
        if (line->text.bytes[i] != ' ' && !is_tile(grid, line->text.bytes[i]))
            return false;
    return takes_legend(grid) && size.sides[0] != below && size.sides[1] != below;
}

/* From the first row or two. Numbers that would do as a row are one. */
static size_header take_size(const sheet *grid, const mb_account *account, separator between)
{
    const mb_line *last = mb_last_row(account);
    size_header size = {0};
    for (mb_line *row; (row = mb_first_row(account)) != last;) {
        size_header more = size;
        if (size.count > 0 && row->text.length == 0) {
            row->use = MB_BLANK_LINE;
            continue;
        }
        if (!add_sides(&more, row->text) ||
            (could_be_row(row->text, last->text, between) &&
             !heads_two_columns(grid, account, more, between)) ||
            (!between && is_named_row(grid, row, more, (size_t)(last - row))))
            break;
        row->use = MB_SIZE_LINE;
        size = more;
    }
    return size;
}

/* A lone number that is not the height may be a year, and a pair that is far off may be answers. */
static bool could_be_size(size_header size, size_t height, size_t area)
{
    const double ratio = (double)size.sides[0] * (double)size.sides[1] / (double)area;
    return size.count == 1 ? size.sides[0] == height : ratio > 0.05 && ratio < 20;
}

/* Among plain tiles, numbers have been taken for a title. */
static size_header take_size_from_title(const sheet *grid, const mb_account *account)
{
    mb_line *const first = mb_first_row(account), *top = first;
    while (top > account->lines &&
           (top[-1].use == MB_BLANK_LINE || add_sides(&(size_header){0}, top[-1].text)))
        top--;
    size_header size = {0};
    for (const mb_line *line = top; line < first; line++)
        add_sides(&size, line->text);
    if (!could_be_size(size, grid->rows.count, grid->rows.count * grid->width))
        return (size_header){0};
    for (mb_line *line = top; line < first; line++)
        line->use = line->use == MB_PROSE ? MB_SIZE_LINE : line->use;
    return size;
}

static bool check_size(sheet *grid, size_header size, mb_error *error)
{
    const uint64_t width = grid->width, height = grid->rows.count, *sides = size.sides;
    if (size.count == 1 && sides[0] == height)
        grid->style.size = ONE_SIDE;
    else if (sides[0] == height && sides[1] == width)
        grid->style.size = ROWS_FIRST;
    else if (sides[0] == width && sides[1] == height)
        grid->style.size = COLUMNS_FIRST;
    else
        return fail_in(grid, size.place, error,
                       "this line seems to give the size, but %zu rows of %zu tiles follow it: "
                       "correct it, or remove it",
                       grid->rows.count, grid->width);
    grid->style.between_sides = copy_span(grid->arena, size.between);
    grid->format = format(grid->arena, "a size line and %s", grid->format);
    return true;
}

static bool is_list_of_numbers(mb_span line)
{
    line = mb_trim(line);
    return has_only(line, DIGITS " ,") && mb_has_any(line, " ,");
}

/* The separator comes from the last row, so numbers below rows of characters give a false one. */
static const mb_line *find_numbers_below(const mb_account *account, separator between)
{
    const mb_line *found = NULL;
    size_t above = 0, below = 0;
    MB_EACH_ROW (row, account) {
        if (!found && count_tiles(row->text, between) == 1)
            above++;
        else if (!is_list_of_numbers(row->text))
            return NULL;
        else if (above > 0 && below++ == 0)
            found = row;
    }
    return above > 1 && above >= below ? found : NULL;
}

/* Judges put the ends after the size, but in either order, and counted from 0 or from 1. */
static bool check_no_points(const sheet *grid, const mb_account *account, separator between,
                            mb_error *error)
{
    const mb_line *first = mb_first_row(account), *last = mb_last_row(account);
    const bool are_above = is_list_of_numbers(first->text) && !mb_has_any(last->text, DIGITS);
    const mb_line *numbers = between     ? find_numbers_below(account, between)
                             : are_above ? first
                                         : NULL;
    return !numbers ||
           fail_in(grid, mb_trim(numbers->text).bytes, error,
                   "these numbers are no row of the maze. If they give an end, perhaps as row and "
                   "column, remove such lines, and give --from X,Y and --to X,Y, with the column "
                   "first");
}

/* Spaces. */

/* "X X X", where the floor is a space too. As characters, its walls would all have gaps. */
static bool check_no_wide_tiles(const sheet *grid, const mb_account *account, mb_error *error)
{
    enum { LEAST_WIDTH = 7, LEAST_HEIGHT = 3 };
    const mb_span top = mb_trim(mb_first_row(account)->text);
    bool has_wall = false;
    size_t height = 0;
    const size_t indent = (size_t)(top.bytes - mb_first_row(account)->text.bytes);
    MB_EACH_ROW (row, account) {
        mb_span rest = row->text;
        for (size_t x = 0; rest.length > 0; x++)
            if (mb_take_character(&rest) != ' ' && (x + indent) % 2 == 1)
                return true;
        const mb_span tiles = mb_trim(row->text);
        has_wall |= mb_count_characters(tiles) >= LEAST_WIDTH && alternates(tiles, ' ');
        height++;
    }
    return !has_wall || height < LEAST_HEIGHT ||
           fail_in(grid, top.bytes, error,
                   "a space follows each tile, and the floor is a space too, so no wall is closed: "
                   "remove every second column");
}

/* Where there is some other floor, only a space between two tiles is taken for one. */
static bool has_space_for_floor(const sheet *grid, const mb_account *account)
{
    bool has_other_floor = grid->request->named.floor != NULL, has_pacman = false;
    MB_EACH_ROW (row, account) {
        if (mb_has_any(mb_trim(row->text), " "))
            return true;
        has_other_floor = has_other_floor || mb_has_any(row->text, "." DIGITS);
        has_pacman = has_pacman || mb_has_any(row->text, "%");
    }
    return is_tile(grid, ' ') || (takes_legend(grid) && (has_pacman || !has_other_floor));
}

static void note_spaces_at_side(sheet *grid, const mb_account *account)
{
    bool all_begin = true, all_end = true;
    MB_EACH_ROW (row, account) {
        const mb_span tiles = row->text; /* empty, if it was all indent */
        all_begin = all_begin && mb_starts_with(tiles, " ");
        all_end = all_end && tiles.length > 0 && tiles.bytes[tiles.length - 1] == ' ';
    }
    if (all_begin || all_end)
        add_note(grid, 0,
                 "every row %s with a space, which counts as floor; remove them if they are "
                 "no part of the maze",
                 all_begin ? "begins" : "ends");
}

/* The readers. */

static bool finish_lines(sheet *grid, const mb_account *account, size_header size, mb_error *error)
{
    return (size.count == 0 || check_size(grid, size, error)) &&
           read_around_rows(grid, account, error);
}

static bool has_plain_symbols(const sheet *grid, const mb_ruleset *rules)
{
    const symbol *start = symbol_named(grid, "S"), *goal = symbol_named(grid, "E");
    EACH (each, grid->symbols)
        if (each != start && each != goal && !mb_kind_of_character(rules, (uint8_t)*each->name))
            return false;
    return start && goal && start->count == 1 && goal->count == 1;
}

bool read_plain_lines(sheet *grid, mb_error *error)
{
    const mb_ruleset *given = grid->request->rules;
    if (!takes_legend(grid) || has_legend(&grid->request->named) || (given && given->has_weights) ||
        !strpbrk(grid->text, "Ss"))
        return false;
    const mb_reader reader = {grid->arena, given ? &given->core : NULL};
    const mb_rules *rules;
    mb_account account;
    mb_error ignored;
    grid->is_plain = true;
    if (!mb_find_plain_rows(&reader, (mb_lines){span_from(grid->text)}, &account, &rules,
                            &ignored) ||
        !add_rows(grid, &account, '\0', &ignored) || !has_plain_symbols(grid, mb_ruleset_of(rules)))
        return false;
    grid->format = "rows of characters";
    return finish_lines(grid, &account, take_size_from_title(grid, &account), error);
}

bool read_lines_in(sheet *grid, mb_span part, mb_error *error)
{
    const mb_lines lines = {part, line_of(grid, part.bytes) - 1};
    mb_account account;
    grid->format = "rows of characters";
    if (!mb_find_rows(grid->arena, lines, &grid->tiles, &account, error))
        return false;
    if (!takes_any_tile(grid))
        drop_empty_rows(grid, &account);
    const separator between = separator_of(grid, &account);
    if (between)
        grid->format = between == ' '    ? "rows of spaced values"
                       : between == '\t' ? "tab-separated values"
                                         : "CSV";
    const size_header size = take_size(grid, &account, between);
    if (between && !takes_any_tile(grid) && !check_no_table_parts(grid, &account, between, error))
        return false;
    const bool space_is_floor = !between && has_space_for_floor(grid, &account);
    if (!mb_trim_rows(&account, space_is_floor ? MB_SPACE_IS_FLOOR : MB_SPACE_IS_NO_TILE, error))
        return false;
    if (takes_legend(grid) && !check_no_points(grid, &account, between, error))
        return false;
    if (!between && takes_legend(grid)) {
        if (!check_no_wide_tiles(grid, &account, error))
            return false;
        note_spaces_at_side(grid, &account);
    }
    if (between && between != ' ')
        drop_empty_columns(grid, &account, between);
    if (!add_rows(grid, &account, between, error))
        return false;
    if (between)
        note_numbering(grid);
    return finish_lines(grid, &account, size, error);
}

bool read_lines(sheet *grid, mb_error *error)
{
    return read_lines_in(grid, span_from(grid->text), error);
}

/* The lines from the first that is not empty, for as long as they are as wide. */
static mb_span rectangle_in(const char *file)
{
    const char *const start = file + strspn(file, "\n"), *end = start;
    const size_t width = mb_count_characters((mb_span){start, strcspn(start, "\n")});
    mb_lines lines = {span_from(start)};
    for (mb_span line; mb_lines_next(&lines, &line) && mb_count_characters(line) == width;)
        end = end_of_span(line);
    return span_between(start, end);
}

static bool all_alternate(mb_lines lines, separator between)
{
    for (mb_span line; mb_lines_next(&lines, &line);)
        if (!alternates(line, between))
            return false;
    return true;
}

/* On one line, it would pass for a row of characters. */
static bool is_json_matrix(const char *file)
{
    return strncmp(file, "[[", 2) == 0 && strstr(file, "]]") && strchr(file, ',');
}

bool read_rectangle(sheet *grid, mb_error *error)
{
    if (!takes_any_tile(grid) || strstr(grid->text, " // ") || is_json_matrix(grid->text))
        return false;
    mb_lines lines = {rectangle_in(grid->text)};
    const char *rest = end_of_span(lines.rest), *between = " ,\t";
    if (rest[strspn(rest, " \t\n")] != '\0')
        return false;
    while (*between && !all_alternate(lines, *between))
        between++;
    grid->format = "a rectangle of characters";
    grid->is_plain = true;
    grid->style =
        (file_style){OTHER_TEXT,           .lacks_last_newline = *rest == '\0',
                     .head = "",           .between_tiles = format(grid->arena, "%.1s", between),
                     .between_rows = "\n", .tail = ""};
    for (mb_span line; mb_lines_next(&lines, &line);) {
        for (const char *at = line.bytes; line.length > 0; at = line.bytes)
            if (mb_take_character(&line) != (uint8_t)*between)
                add_tile(grid, span_between(at, line.bytes));
        if (!finish_row(grid, line.bytes, error))
            return false;
    }
    return true;
}
