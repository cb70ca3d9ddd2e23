/* Every line gets a kind. The maze runs from the first line that looks like a row to the last, so
 * a damaged row at its edge is kept, and refused later, rather than dropped as a title. */
#include "maze/formats/page.h"

#include <string.h>

#include "maze/base/bits.h"
#include "maze/base/limits.h"
#include "maze/formats/lines.h"
#include "maze/rules/rules.h"

enum { MAX_LINES = 2 * MB_MAX_SIDE + 1000 };

typedef enum line_kind { EMPTY, SPACES, COMMENT, FENCE, PROSE, ROW } line_kind;

typedef struct line {
    mb_span text;
    line_kind kind;
    bool has_comment, has_start, has_dot, has_ice;
    size_t length, tiles, strays; /* characters: all; `# . x S E`; those of no maze */
} line;

typedef struct sheet {
    line *lines;
    size_t count;
    size_t first, end; /* the maze */
} sheet;

static void cut_comment(line *at)
{
    for (size_t i = 0; i + 1 < at->text.length; i++)
        if (at->text.bytes[i] == '/' && at->text.bytes[i + 1] == '/') {
            at->text = mb_trim_end((mb_span){at->text.bytes, i});
            at->has_comment = true;
        }
}

static void count_characters(line *at)
{
    for (mb_span rest = at->text; rest.length > 0; at->length++) {
        const uint32_t c = mb_take_character(&rest);
        const bool is_tile = c == '#' || c == '.' || c == 'x' || c == 'S' || c == 'E';
        const bool is_variant = c == 's' || c == 'e' || c == 'X' || c == ' ' || c == '\t';
        at->tiles += is_tile;
        at->strays += !is_tile && !is_variant;
        at->has_start |= c == 'S' || c == 's';
        at->has_dot |= c == '.';
        at->has_ice |= c == ' ' || c == 'x' || c == 'X';
    }
}

/* One to six `#`, a space, and at least two letters. */
static bool is_markdown_heading(mb_span text)
{
    size_t level = 0;
    while (level < text.length && text.bytes[level] == '#')
        level++;
    if (level < 1 || level > 6 || level + 3 > text.length || text.bytes[level] != ' ')
        return false;
    const int first = text.bytes[level + 1] | 0x20, second = text.bytes[level + 2] | 0x20;
    return first >= 'a' && first <= 'z' && second >= 'a' && second <= 'z';
}

static line read_line(mb_span text)
{
    line at = {.text = text};
    cut_comment(&at);
    count_characters(&at);
    const mb_span core = mb_trim(at.text);
    if (at.text.length == 0)
        at.kind = at.has_comment ? COMMENT : EMPTY;
    else if (core.length == 0)
        at.kind = SPACES;
    else if (mb_starts_with(core, "```") || mb_starts_with(core, "~~~"))
        at.kind = FENCE;
    else if (at.strays >= 2 && (at.strays > at.tiles || is_markdown_heading(core)))
        at.kind = PROSE;
    else
        at.kind = ROW;
    return at;
}

static bool read_sheet(const mb_reader *reader, mb_span file, sheet *all, mb_error *error)
{
    mb_lines lines;
    if (!mb_lines_open(&lines, reader, file, error))
        return false;
    size_t capacity = 0;
    for (mb_span text; mb_lines_next(&lines, &text);) {
        if (all->count == MAX_LINES)
            return mb_fail_at(error, lines.number, 1, "too many lines: the limit is %d rows",
                              MB_MAX_SIDE);
        if (all->count == capacity)
            all->lines = mb_grow(reader->arena, all->lines, &capacity, sizeof *all->lines);
        if (!all->lines)
            return mb_fail_memory(error);
        all->lines[all->count++] = read_line(text);
    }
    return true;
}

/* Text that touches the maze, is as wide as it and holds a wall, may be a row gone bad. */
static bool may_be_row(const line *text, const line *row)
{
    return text->kind == PROSE && text->length == row->length && !is_markdown_heading(text->text) &&
           memchr(text->text.bytes, '#', text->text.length);
}

static bool find_maze(sheet *all, mb_error *error)
{
    const line *lines = all->lines;
    size_t first = 0, end = all->count;
    while (first < end && lines[first].kind != ROW)
        first++;
    while (first < end && lines[end - 1].kind != ROW)
        end--;
    if (first == end) {
        for (size_t i = 0; i < all->count; i++)
            if (lines[i].kind == PROSE)
                return mb_fail_at(error, i + 1, 1,
                                  "no maze here: its rows are made of '#', '.' (or spaces and "
                                  "'x' on ice), one 'S' and one 'E'. Name any other tiles with "
                                  "--wall, --floor, --start and --goal");
        return mb_fail_at(error, 1, 1, "the file is empty: there is no maze in it");
    }
    all->first = first - (first > 0 && may_be_row(&lines[first - 1], &lines[first]));
    all->end = end + (end < all->count && may_be_row(&lines[end], &lines[end - 1]));
    return true;
}

static const mb_rules *guess_rules(const sheet *all)
{
    bool has_ice = false, has_stray = false;
    for (size_t i = all->first; i < all->end; i++) {
        const line *at = &all->lines[i];
        if (at->kind == ROW && at->has_dot)
            return &mb_rules_reindeer.core;
        has_ice |= at->kind == ROW && at->has_ice;
        has_stray |= at->strays > 0;
    }
    if (has_ice)
        return &mb_rules_ice.core;
    return has_stray ? &mb_rules_reindeer.core : NULL; /* any rules will do to name the stray */
}

/* On ice a line of spaces is a row, even at the edge. */
static void take_in_icy_edges(sheet *all)
{
    for (size_t i = all->first; i-- > 0 && all->lines[i].kind <= COMMENT;)
        if (all->lines[i].kind == SPACES)
            all->first = i;
    for (size_t i = all->end; i < all->count && all->lines[i].kind <= COMMENT; i++)
        if (all->lines[i].kind == SPACES)
            all->end = i + 1;
}

static bool refuse_two_mazes(const sheet *all, mb_error *error)
{
    size_t start = 0, gap = 0; /* line numbers: a row with an S, and the last break after it */
    for (size_t i = all->first; i < all->end; i++) {
        const line *at = &all->lines[i];
        if (at->kind != ROW && start)
            gap = i + 1;
        else if (at->kind == ROW && at->has_start && gap)
            return mb_fail_at(error, gap + 1, 1,
                              "a second maze seems to begin here (there is an 'S' on line %zu "
                              "and another on line %zu); put one maze in each file",
                              start, i + 1);
        else if (at->kind == ROW && at->has_start)
            start = i + 1;
    }
    return true;
}

static bool is_double_spaced(const sheet *all)
{
    for (size_t i = all->first; i < all->end; i++)
        if ((all->lines[i].kind <= SPACES) != (i - all->first) % 2)
            return false;
    return all->end - all->first >= 5;
}

static bool collect_rows(const mb_reader *reader, const sheet *all, mb_page *page, mb_error *error)
{
    const bool space_is_tile = mb_space_is_tile(page->rules);
    const bool skip_blanks = !space_is_tile && is_double_spaced(all);
    if (skip_blanks)
        mb_warn(reader, all->first + 2, "skipped the blank line after each row");
    page->rows = mb_allocate(reader->arena, all->end - all->first, sizeof *page->rows);
    if (!page->rows)
        return mb_fail_memory(error);
    for (size_t i = all->first; i < all->end; i++) {
        line at = all->lines[i];
        if (at.kind == COMMENT || (at.kind <= SPACES && skip_blanks))
            continue;
        if (at.kind <= SPACES && !space_is_tile)
            return mb_fail_at(error, i + 1, 1,
                              "a blank line inside the maze: remove it, or if these are two "
                              "mazes, put one in each file");
        if (!space_is_tile) {
            at = (line){.text = mb_trim_end(at.text)};
            count_characters(&at);
        }
        page->rows[page->row_count++] = (mb_row){at.text, i + 1, at.length};
    }
    return true;
}

static void warn_of_skipped(const mb_reader *reader, const sheet *all, bool space_is_tile)
{
    bool told_comments = false;
    for (size_t i = 0; i < all->count; i++) {
        const line *at = &all->lines[i];
        if (at->has_comment && !told_comments) {
            mb_warn(reader, i + 1, "skipped // comments");
            told_comments = true;
        }
        if (i >= all->first && i < all->end)
            continue;
        if (at->kind == PROSE && (i == 0 || at[-1].kind != PROSE))
            mb_warn(reader, i + 1, "skipped %s",
                    i < all->first ? "a title above the maze" : "text below the maze");
        else if (at->kind == FENCE && i < all->first)
            mb_warn(reader, i + 1, "skipped a Markdown fence");
        else if (at->kind == EMPTY && i + 1 == all->first && space_is_tile)
            mb_warn(reader, i + 1,
                    "skipped an empty line; fill it with spaces if it is a row of ice");
        else if (at->kind <= SPACES && i == 0 && !space_is_tile)
            mb_warn(reader, 1, "skipped a blank line above the maze");
    }
}

bool mb_find_rows(const mb_reader *reader, mb_span file, mb_page *page, mb_error *error)
{
    sheet all = {0};
    if (!read_sheet(reader, file, &all, error) || !find_maze(&all, error) ||
        !refuse_two_mazes(&all, error))
        return false;
    *page = (mb_page){.rules = reader->rules ? reader->rules : guess_rules(&all)};
    if (!page->rules)
        return mb_fail_at(error, all.first + 1, 1,
                          "a maze of only '#', 'S' and 'E' fits every rule set: choose one with "
                          "--rules");
    if (mb_space_is_tile(page->rules))
        take_in_icy_edges(&all);
    warn_of_skipped(reader, &all, mb_space_is_tile(page->rules));
    return collect_rows(reader, &all, page, error);
}
