/* A matrix in brackets, as JSON, Python, NumPy, JavaScript, Lua, Java and C write one: rows in
 * brackets of one kind, one after another. Whatever surrounds them is kept as the style. */
#include "harness/formats/sheet.h"

static const char openers[] = "[{(", closers[] = "]})", blanks[] = " \t\n";

static char closer_of(char opener)
{
    return closers[strchr(openers, opener) - openers];
}

static bool is_comment(const char *at)
{
    return *at == '#' || strncmp(at, "//", 2) == 0 || strncmp(at, "--", 2) == 0;
}

/* Past blanks, commas and comments, and what Rust and Java put before a row. */
static const char *after_gap(const char *at)
{
    for (;;) {
        at += strspn(at, " \t\n,;");
        const char *comment_end = strncmp(at, "/*", 2) == 0 ? strstr(at, "*/") : NULL;
        if (strncmp(at, "/*", 2) == 0)
            at = comment_end ? comment_end + 2 : strchr(at, '\0');
        else if (is_comment(at))
            at += strcspn(at, "\n");
        else if (strncmp(at, "vec!", 4) == 0 || strncmp(at, "new int[]", 9) == 0)
            at += *at == 'v' ? 4 : 9;
        else
            return at;
    }
}

/* Whether a row opens here: no other bracket comes before its own closes, and it has a tile. */
static bool opens_row(const char *at)
{
    const char *inside = at + 1 + strspn(at + 1, blanks),
               *end = inside + strcspn(inside, "[{(:]})");
    return end > inside && *end == closer_of(*at);
}

const char *find_matrix(const char *file)
{
    const char *line_start = after_gap(file);
    for (const char *at = line_start; (at = strpbrk(at, "[{(\n"));) {
        const char *next = after_gap(at + 1);
        if (*at == '\n')
            line_start = next;
        else if ((*next == *at && opens_row(next)) ||
                 (at == line_start && opens_row(at) &&
                  *after_gap(strchr(at, closer_of(*at)) + 1) == *at))
            return at;
        at = next;
    }
    return NULL;
}

static mb_span tile_at(const char *at)
{
    const char *quote_end = *at == '"' || *at == '\'' ? strchr(at + 1, *at) : NULL;
    return (mb_span){at, quote_end ? (size_t)(quote_end - at) + 1 : strcspn(at, " \t\n,[{(]})")};
}

/* Leaves `at` after the row. */
static bool read_row(sheet *page, const char **at, mb_error *error)
{
    const char *const start = (*at)++;
    while (*(*at += strspn(*at, blanks)) != closer_of(*start)) {
        const mb_span tile = tile_at(*at);
        if (tile.length == 0)
            return fail_in(page, **at ? *at : start, error, "%s",
                           **at == ',' ? "a comma with no tile before it"
                                       : "this row of the matrix is not closed");
        if (strncmp(tile.bytes, "...", 3) == 0)
            return fail_in(page, *at, error, "the matrix is cut short by '...': print all of it");
        add_tile(page, tile);
        *at += tile.length + strspn(*at + tile.length, blanks);
        *at += **at == ',';
    }
    ++*at;
    return finish_row(page, start, error);
}

bool read_matrix(sheet *page, const char *start, mb_error *error)
{
    const char opener = *start, *at = after_gap(start + 1);
    const bool is_enclosed = *at == opener;
    page->form = "a matrix in brackets";
    page->has_words = true;
    for (at = is_enclosed ? at : start; *at == opener; at = after_gap(at))
        if (!read_row(page, &at, error))
            return false;
    if (is_enclosed ? *at != closer_of(opener) : strpbrk(at, openers) != NULL)
        return fail_in(page, *at ? at : start, error, "%s",
                       *at ? "expected another row of the matrix, or its end"
                           : "the matrix that begins here is not closed");
    const char *second = find_matrix(at);
    if (second)
        return fail_in(page, second, error, "a second matrix begins here; put one in each file");
    finish_sheet(page, ", ", format(page->arena, "%c, %c", closer_of(opener), opener));
    return true;
}
