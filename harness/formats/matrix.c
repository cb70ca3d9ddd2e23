/* A matrix in brackets, as JSON, Python, NumPy, JavaScript, Lua, Java and C write one: rows in
 * brackets of one kind, one after another. Whatever surrounds them is kept as the style. */
#include "harness/formats/sheet.h"

static const char openers[] = "[{(", closers[] = "]})", blanks[] = " \t\n";

static char closer_of(char opener)
{
    return closers[strchr(openers, opener) - openers];
}

/* Past blanks, commas and comments, to what follows a row. */
static const char *after_gap(const char *at)
{
    for (;;) {
        at += strspn(at, " \t\n,;");
        if (*at != '#' && strncmp(at, "//", 2) != 0 && strncmp(at, "--", 2) != 0)
            return at;
        at += strcspn(at, "\n");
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
    for (const char *at = file; (at = strpbrk(at, openers));) {
        const char *inner = after_gap(at + 1);
        if (*inner == *at && opens_row(inner))
            return at;
        const bool starts_line = at == file || at[-1] == '\n';
        if (starts_line && opens_row(at) && *after_gap(strchr(at, closer_of(*at)) + 1) == *at)
            return at;
        at = inner;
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
    if (is_enclosed && *at != closer_of(opener))
        return fail_in(page, *at ? at : start, error, "%s",
                       *at ? "expected another row of the matrix, or its end"
                           : "the matrix that begins here is not closed");
    const char *second = find_matrix(at);
    if (second)
        return fail_in(page, second, error, "a second matrix begins here; put one in each file");
    finish_sheet(page, ", ", format(page->arena, "%c, %c", closer_of(opener), opener));
    return true;
}
