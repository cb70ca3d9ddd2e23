#include "maze/formats/rows.h"

#include <ctype.h>
#include <string.h>

#include "maze/base/bits.h"
#include "maze/base/limits.h"
#include "maze/formats/fields.h"

enum { MOST_LINES = 2 * MB_MAX_SIDE + 1000, LAST_ASCII = 127, ANY_WIDTH = 0 };

mb_line *mb_row_from(const mb_account *account, mb_line *line)
{
    while (line < account->end && line->use != MB_ROW)
        line++;
    return line < account->end ? line : NULL;
}

mb_line *mb_last_row(const mb_account *account)
{
    mb_line *line = account->end - 1;
    while (line->use != MB_ROW)
        line--;
    return line;
}

mb_line *mb_top_line(const mb_account *account)
{
    mb_line *line = account->lines;
    while (line->use != MB_ROW && line->use != MB_SIZE_LINE)
        line++;
    return line;
}

/* Telling a row from prose. */

typedef enum likelihood { STRAY, POSSIBLE, CERTAIN } likelihood;

typedef struct finder {
    likelihood of[LAST_ASCII + 1]; /* the last stands for all that follow it */
    mb_other_tiles others;
    mb_span sample; /* a row that shows the other tiles, if there may be any */
    bool is_fenced; /* by `~~~`, both above and below the rows */
} finder;

static bool is_letter(uint32_t character)
{
    return (character | 0x20) - 'a' < 26;
}

static void admit(finder *self, const char *characters, likelihood given)
{
    for (const uint8_t *at = (const uint8_t *)characters; *at; at++)
        if (*at < LAST_ASCII)
            self->of[*at] = given;
}

typedef struct census {
    size_t tiles, strays;
    bool has_words; /* two different strays are letters, or a letter and a space */
} census;

static census census_of(const finder *self, mb_span text)
{
    census counts = {0};
    uint32_t first_of_words = 0;
    for (text = mb_trim(text); text.length > 0;) {
        const uint32_t character = mb_take_character(&text);
        const likelihood found = self->of[MB_MIN(character, LAST_ASCII)];
        counts.tiles += found == CERTAIN;
        counts.strays += found == STRAY;
        if (found == STRAY && (is_letter(character) || character == ' ')) {
            first_of_words = first_of_words ? first_of_words : character;
            counts.has_words |= character != first_of_words;
        }
    }
    return counts;
}

/* One to six `#`, a space, and at least two letters. */
static bool is_markdown_heading(mb_span text)
{
    size_t level = 0;
    while (level < text.length && text.bytes[level] == '#')
        level++;
    return level >= 1 && level <= 6 && level + 3 <= text.length && text.bytes[level] == ' ' &&
           is_letter((uint8_t)text.bytes[level + 1]) && is_letter((uint8_t)text.bytes[level + 2]);
}

/* Such as `k = 3`, MATLAB's `A =`, or a spreadsheet's `sep=;`. */
static bool is_assignment(const finder *self, mb_span text)
{
    size_t name = 0;
    while (name < text.length && is_letter((uint8_t)text.bytes[name]))
        name++;
    const mb_span rest = mb_after(text, name);
    const bool gives_number =
        mb_starts_with(rest, "=") && mb_parse_whole(mb_after(rest, 1), &(uint64_t){0});
    return name > 0 && self->of['='] == STRAY && self->of[(uint8_t)*text.bytes] != CERTAIN &&
           (gives_number || mb_starts_with(rest, " = ") || mb_is_word(rest, " =") ||
            mb_starts_with(text, "sep="));
}

/* Where there may be other tiles, any digit or sign may be one, so only words tell. */
static bool is_prose(const finder *self, mb_span text)
{
    const census counts = census_of(self, text);
    if (self->others != MB_NO_OTHER_TILES)
        return counts.has_words || is_assignment(self, mb_trim(text));
    return counts.strays >= 2 &&
           (counts.strays > counts.tiles || is_markdown_heading(mb_trim(text)));
}

static size_t width_of(mb_span text)
{
    return mb_count_characters(mb_trim_end(text));
}

/* One word, of which at least half is tiles or digits. */
static bool is_mostly_tiles(const finder *self, mb_span text)
{
    text = mb_trim(text);
    size_t count = 0;
    for (size_t i = 0; i < text.length; i++) {
        const uint8_t byte = (uint8_t)text.bytes[i];
        count += isdigit(byte) || self->of[MB_MIN(byte, LAST_ASCII)] == CERTAIN;
    }
    return 2 * count >= text.length && !mb_has_any(text, " ");
}

/* Such a fence may be a row of water. */
static bool is_of_tildes(const mb_line *line)
{
    return line->use == MB_FENCE && mb_starts_with(mb_trim(line->text), "~");
}

/* What touches a row and is as wide may be one after all, or one gone bad. The less that is known
 * of the tiles, the less it takes. */
static bool may_be_row(const finder *self, const mb_line *line, const mb_line *row)
{
    const mb_span text = line->text;
    if (line->use == MB_FENCE)
        return width_of(text) == width_of(row->text) &&
               (census_of(self, text).strays == 0 || (is_of_tildes(line) && !self->is_fenced));
    if (line->use != MB_PROSE || is_markdown_heading(text))
        return false;
    if (self->others == MB_NO_OTHER_TILES)
        return mb_has_any(text, "#+~") &&
               mb_count_characters(text) == mb_count_characters(row->text);
    if (mb_has_fields_like(text, row->text))
        return true;
    if (self->others == MB_FEW_OTHER_TILES)
        return text.length == self->sample.length &&
               (mb_has_any(text, "#.*%") || is_mostly_tiles(self, text));
    return width_of(text) == width_of(row->text) ||
           (census_of(self, text).tiles > 0 && !mb_has_any(mb_trim(text), " "));
}

/* Where a slash might be a tile, what follows two of them must look like no part of a row, or be
 * set off as people set off a comment. */
static bool is_comment(const finder *self, mb_span before, mb_span words)
{
    const census counts = census_of(self, words);
    if (self->others == MB_NO_OTHER_TILES || counts.has_words)
        return true;
    if (mb_has_any(before, "/") || mb_has_any(words, "/"))
        return false;
    const bool follows_blank = mb_trim_end(before).length < before.length;
    if (!mb_starts_with(words, " "))
        return words.length == 0 && follows_blank && !mb_has_any(mb_trim(before), " ");
    return counts.strays > 0 || ((follows_blank || before.length == 0) && words.length > 1 &&
                                 isalnum((uint8_t)words.bytes[1]));
}

static void cut_comment(const finder *self, mb_line *line)
{
    if (self->of['/'] != STRAY || !mb_has_any(line->text, "/"))
        return;
    mb_span rest = line->text;
    while (rest.length > 0 && !mb_starts_with(rest, "//"))
        rest = mb_after(rest, 1);
    const mb_span before = {line->text.bytes, line->text.length - rest.length};
    if (rest.length > 0 && is_comment(self, before, mb_after(rest, 2))) {
        line->text = mb_trim_end(before);
        line->has_comment = true;
    }
}

/* A row too may begin like one, but it goes on in tiles. */
static bool is_fence(const finder *self, mb_span text)
{
    return (mb_starts_with(text, "```") ||
            (mb_starts_with(text, "~~~") && !mb_has_any(text, "#."))) &&
           (text.length == 3 || census_of(self, text).strays > 0);
}

/* As far as a line shows its use by itself. Prose is a row for now. */
static void classify(const finder *self, mb_line *line)
{
    cut_comment(self, line);
    const mb_span text = mb_trim(line->text);
    if (text.length == 0)
        line->use = line->has_comment ? MB_COMMENT : MB_BLANK_LINE;
    else
        line->use = is_fence(self, text) ? MB_FENCE : MB_ROW;
}

/* Finding the rows. */

typedef struct line_list {
    mb_arena *arena;
    mb_line *lines;
    size_t count, capacity;
} line_list;

static bool add_line(line_list *list, mb_line line, mb_error *error)
{
    if (list->count == MOST_LINES)
        return mb_fail_at(error, line.number, 1, "too many lines: the limit is %d rows",
                          MB_MAX_SIDE);
    if (list->count == list->capacity)
        list->lines = mb_grow(list->arena, list->lines, &list->capacity, sizeof line);
    if (!list->lines)
        return mb_fail_memory(error);
    list->lines[list->count++] = line;
    return true;
}

static bool take_lines(const finder *self, mb_arena *arena, mb_lines text, mb_account *account,
                       mb_error *error)
{
    line_list list = {arena};
    for (mb_span next; mb_lines_next(&text, &next);) {
        mb_line line = {next, text.number};
        classify(self, &line);
        if (!add_line(&list, line, error))
            return false;
    }
    *account = (mb_account){list.lines, list.count > 0 ? list.lines + list.count : NULL};
    return true;
}

static mb_line code_between(const char *start, const char *end, size_t number)
{
    return (mb_line){{start, (size_t)(end - start)}, number, .use = MB_CODE};
}

bool mb_account_around(mb_arena *arena, mb_span text, mb_span grid, mb_account *account,
                       mb_error *error)
{
    const char *const first = grid.bytes, *const last = grid.bytes + grid.length;
    line_list list = {arena};
    mb_lines lines = {text};
    bool ok = true;
    for (mb_span next; ok && mb_lines_next(&lines, &next);) {
        const char *const start = next.bytes, *const end = next.bytes + next.length;
        if (end < first || start > last) {
            mb_line line = {next, lines.number};
            classify(&(finder){0}, &line);
            line.use = line.use == MB_ROW ? MB_PROSE : line.use;
            ok = add_line(&list, line, error);
        }
        if (start <= first && first <= end)
            ok = add_line(&list, code_between(start, first, lines.number), error) &&
                 add_line(&list, (mb_line){grid, lines.number}, error);
        if (ok && start <= last && last <= end)
            ok = add_line(&list, code_between(last, end, lines.number), error);
    }
    *account = (mb_account){list.lines, ok ? list.lines + list.count : NULL};
    return ok;
}

/* Empty if there is no row. */
static mb_span middle_row(const mb_account *account)
{
    size_t count = 0, seen = 0;
    MB_EACH_ROW (row, account)
        count++;
    MB_EACH_ROW (row, account)
        if (seen++ == count / 2)
            return row->text;
    return (mb_span){"", 0};
}

static void unquote(const finder *self, mb_account *account)
{
    account->is_quotation = self->of['>'] == STRAY && mb_starts_with(middle_row(account), "> ");
    for (mb_line *line = account->lines; account->is_quotation && line < account->end; line++)
        if (mb_starts_with(line->text, ">")) {
            line->text = mb_after(line->text, MB_MIN(2, line->text.length));
            classify(self, line);
        }
}

/* The middle one, unless a long title has put its words there. */
static mb_span sample_row(const finder *self, const mb_account *account)
{
    const mb_span middle = middle_row(account);
    if (!census_of(self, middle).has_words)
        return middle;
    MB_EACH_ROW (row, account) {
        const census counts = census_of(self, row->text);
        if (counts.tiles > 0 && counts.strays == 0)
            return row->text;
    }
    return middle;
}

/* Where anything may be a tile, a letter stands for all of its case. So a short row of letters is
 * not taken for prose. */
static void learn_tiles(finder *self)
{
    for (mb_span rest = mb_trim(self->sample); rest.length > 0;) {
        const uint32_t character = mb_take_character(&rest);
        if (character >= LAST_ASCII || self->of[character] != STRAY)
            continue;
        self->of[character] = is_letter(character) ? POSSIBLE : CERTAIN;
        if (is_letter(character) && self->others == MB_ANY_OTHER_TILES)
            admit(self,
                  character < 'a' ? "ABCDEFGHIJKLMNOPQRSTUVWXYZ" : "abcdefghijklmnopqrstuvwxyz",
                  POSSIBLE);
    }
}

/* Whether the line is no row. Prose gets its use here. */
static bool pass_over(const finder *self, mb_line *line)
{
    if (line->use == MB_ROW && is_prose(self, line->text))
        line->use = MB_PROSE;
    return line->use != MB_ROW;
}

static void make_rows(mb_line *first, const mb_line *last)
{
    for (mb_line *line = first; line <= last; line++)
        line->use = line->use == MB_COMMENT ? MB_COMMENT : MB_ROW;
}

static bool goes_on(const finder *self, const mb_line *line, const mb_line *row)
{
    return line->use == MB_COMMENT || may_be_row(self, line, row);
}

/* False if all is prose. */
static bool pass_over_prose(finder *self, const mb_account *account)
{
    mb_line *first = account->lines, *last = account->end - 1;
    while (first <= last && pass_over(self, first))
        first++;
    if (first > last)
        return false;
    while (pass_over(self, last))
        last--;
    self->is_fenced = first > account->lines && is_of_tildes(first - 1) &&
                      last + 1 < account->end && mb_is_word(mb_trim(last[1].text), "~~~");
    for (mb_line *line = first; line > account->lines && goes_on(self, --line, first);)
        first = line->use == MB_COMMENT ? first : line;
    for (mb_line *line = last; ++line < account->end && goes_on(self, line, last);)
        last = line->use == MB_COMMENT ? last : line;
    make_rows(first, last);
    return true;
}

static bool is_bare(const mb_line *line)
{
    return line->use == MB_BLANK_LINE || line->use == MB_COMMENT;
}

/* Of that width. Non-breaking ones may have any, since they are never there by chance. */
static bool is_spaces(const mb_line *line, size_t width)
{
    const size_t length = line->text.length;
    return length > 0 &&
           (width == ANY_WIDTH || length == width || mb_count_characters(line->text) < length);
}

/* Lines of spaces above and below the rows become rows too. */
static void take_in_spaces(const mb_account *account, size_t width)
{
    mb_line *first = mb_first_row(account), *last = mb_last_row(account);
    for (mb_line *line = first; line > account->lines && is_bare(--line);)
        first = is_spaces(line, width) ? line : first;
    for (mb_line *line = last; ++line < account->end && is_bare(line);)
        last = is_spaces(line, width) ? line : last;
    make_rows(first, last);
}

bool mb_find_rows(mb_arena *arena, mb_lines text, const mb_tile_set *tiles, mb_account *account,
                  mb_error *error)
{
    finder self = {.others = tiles->others, .sample = {"", 0}};
    admit(&self, tiles->possible, POSSIBLE);
    admit(&self, tiles->certain, CERTAIN);
    if (!take_lines(&self, arena, text, account, error))
        return false;
    if (self.others != MB_NO_OTHER_TILES) {
        unquote(&self, account);
        self.sample = sample_row(&self, account);
        learn_tiles(&self);
    }
    const mb_line *first = mb_first_row(account);
    if (!first)
        return mb_fail_at(error, text.number + 1, 1, "the file is empty: there is no maze in it");
    if (!pass_over_prose(&self, account))
        return mb_fail_at(error, first->number, 1,
                          "no maze here: its rows are made of '#', '.' (or spaces and 'x' on ice), "
                          "one 'S' and one 'E'. Name any other tiles with --wall, --floor, --start "
                          "and --goal");
    /* Spaces as wide as a row are a row of floor, unless the floor is something else. */
    const bool may_have_space_for_floor = self.of[' '] == CERTAIN || mb_has_any(self.sample, " ") ||
                                          !mb_has_any(self.sample, ".0123456789");
    if (self.sample.length > 0 && may_have_space_for_floor)
        take_in_spaces(account, self.sample.length);
    return true;
}

/* Trimming them. */

/* One blank line may part two mazes, so it takes two. The first may be after the size line. */
static void drop_double_spacing(const mb_account *account)
{
    mb_line *const first = mb_first_row(account), *const last = mb_last_row(account);
    const bool follows_size = first - account->lines >= 2 && first[-2].use == MB_SIZE_LINE;
    if (last - first < (follows_size ? 2 : 4))
        return;
    for (const mb_line *line = first; line <= last; line++)
        if ((line->use == MB_ROW && line->text.length == 0) != (line - first) % 2)
            return;
    for (mb_line *line = first + 1; line < last; line += 2)
        line->use = MB_DOUBLE_SPACING;
}

static size_t indent_of(mb_span text)
{
    size_t count = 0;
    while (text.length > 0 && mb_is_blank(mb_take_character(&text)))
        count++;
    return count;
}

static mb_span without_indent(mb_span text, size_t indent)
{
    while (indent-- > 0)
        mb_take_character(&text);
    return text;
}

/* The first row may lack the indent of the others, as it does after the quote that opens a literal.
 * Where a space is floor, only that shows that the others have one. */
static void drop_indent(const mb_account *account)
{
    mb_line *const first = mb_first_row(account), *const second = mb_row_from(account, first + 1);
    size_t indent = SIZE_MAX, others = 0;
    for (mb_line *row = second; row; row = mb_row_from(account, row + 1), others++)
        indent = MB_MIN(indent, indent_of(row->text));
    const bool spares_first = others >= 2 && indent_of(first->text) == 0 &&
                              width_of(first->text) + indent == width_of(second->text);
    if (!spares_first)
        indent = account->spaces == MB_SPACE_IS_FLOOR ? 0 : MB_MIN(indent, indent_of(first->text));
    MB_EACH_ROW (row, account) {
        row->indent = spares_first && row == first ? 0 : indent;
        row->text = without_indent(row->text, row->indent);
    }
}

bool mb_trim_rows(mb_account *account, mb_spaces spaces, mb_error *error)
{
    account->spaces = spaces;
    if (spaces == MB_SPACE_IS_ICE) {
        take_in_spaces(account, ANY_WIDTH);
        return true;
    }
    MB_EACH_ROW (row, account)
        row->text = spaces == MB_SPACE_IS_FLOOR ? row->text : mb_trim_end(row->text);
    drop_double_spacing(account);
    MB_EACH_ROW (row, account)
        if (row->text.length == 0)
            return mb_fail_at(error, row->number, 1,
                              "a blank line inside the maze: remove it, or if these are two "
                              "mazes, put one in each file");
    drop_indent(account);
    return true;
}

/* Telling what was skipped. */

static const char *name_of_text(const mb_line *line, const mb_line *first)
{
    return line < first ? "a title above the maze" : "text below the maze";
}

/* The first few lines are quoted, as far as they are printable ASCII. `count` includes this one. */
static void warn_of_data(const mb_reader *reader, const mb_line *line, const mb_line *first,
                         size_t count)
{
    enum { MOST_QUOTED = 8, LONGEST_QUOTE = 60 };
    mb_span text = mb_trim(line->text);
    while (text.length > 0 && strchr(",; ", *text.bytes))
        text = mb_after(text, 1);
    size_t length = 0;
    while (length < MB_MIN(text.length, LONGEST_QUOTE) && isprint((uint8_t)text.bytes[length]))
        length++;
    if (count <= MOST_QUOTED)
        mb_warn(reader, line->number, "skipped %s: %.*s%s", name_of_text(line, first), (int)length,
                text.bytes, length < text.length ? "..." : "");
    else if (count == MOST_QUOTED + 1)
        mb_warn(reader, line->number, "skipped all other text round the maze, from here on");
}

/* NULL if it goes without saying, or has been said of an earlier line. */
static const char *reason_for(const mb_account *account, const mb_line *line, const mb_line *first)
{
    const bool is_top = line == account->lines, is_ice = account->spaces == MB_SPACE_IS_ICE;
    if (line->use == MB_PROSE && (is_top || line[-1].use != MB_PROSE))
        return name_of_text(line, first);
    if (line->use == MB_EMPTY_CELLS && (is_top || line[-1].use != MB_EMPTY_CELLS))
        return "a row of empty cells";
    if (line->use == MB_FENCE)
        return "a Markdown fence";
    if (line->use == MB_DOUBLE_SPACING && line == first + 1)
        return "the blank line after each row";
    if (line->use == MB_BLANK_LINE && is_ice && line + 1 == first)
        return "an empty line; fill it with spaces if it is a row of ice";
    return line->use == MB_BLANK_LINE && !is_ice && is_top ? "a blank line above the maze" : NULL;
}

void mb_warn_of_skipped(const mb_reader *reader, const mb_account *account)
{
    const mb_line *const first = mb_first_row(account);
    bool told_of_comments = false;
    size_t data_lines = 0;
    for (const mb_line *line = account->lines; line < account->end; line++) {
        const char *reason = reason_for(account, line, first);
        if (line->has_comment && !told_of_comments)
            mb_warn(reader, line->number, "skipped // comments");
        told_of_comments |= line->has_comment;
        const mb_line *last = line;
        while (reason && line->use == MB_PROSE && last + 1 < account->end &&
               last[1].use == MB_PROSE)
            last++;
        if (last > line)
            mb_warn(reader, line->number, "skipped %s, down to line %zu", reason, last->number);
        else if (reason)
            mb_warn(reader, line->number, "skipped %s", reason);
        if (line->use == MB_DATA)
            warn_of_data(reader, line, first, ++data_lines);
    }
    if (account->is_quotation)
        mb_warn(reader, first->number, "skipped the > before each row");
    if (mb_last_row(account)->indent > 0)
        mb_warn(reader, first->number, "skipped the indentation common to all rows");
}
