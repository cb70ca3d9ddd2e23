#include "harness/against/grid.h"

#include "harness/support/console.h"
#include "harness/support/files.h"
#include "maze/formats/lines.h"

enum { MOST_BYTES = 4 << 20 };

typedef LIST(glyph) glyph_list;

static int32_t take_row(mb_arena *arena, mb_span line, glyph_list *cells)
{
    int32_t width = 0;
    for (; line.length > 0; width++) {
        uint32_t code;
        const size_t length = mb_decode_utf8(line, &code);
        glyph packed = 0;
        for (size_t i = 0; i < length; i++)
            packed |= (glyph)(uint8_t)line.bytes[i] << 8 * i;
        PUSH(arena, *cells, packed);
        line = (mb_span){line.bytes + length, line.length - length};
    }
    return width;
}

static bool take_rows(mb_arena *arena, mb_lines lines, char_grid *grid, mb_error *error)
{
    glyph_list cells = {0};
    for (mb_span line; mb_lines_next(&lines, &line);) {
        if (line.length == 0 && grid->height == 0)
            continue;
        const int32_t width = take_row(arena, line, &cells);
        if (grid->height > 0 && width != grid->width) {
            size_t blanks = 0;
            while (blanks < lines.rest.length && strchr(" \t\r\n", lines.rest.bytes[blanks]))
                blanks++;
            if (mb_trim(line).length == 0 && blanks == lines.rest.length) {
                grid->has_final_newline = true;
                break;
            }
            return mb_fail_at(error, lines.number, 0,
                              "this line has %s, and the first row has %d; --against needs a "
                              "rectangle of characters",
                              counted((uint64_t)width, "character").text, grid->width);
        }
        grid->width = width;
        grid->height++;
    }
    grid->cells = cells.items;
    return true;
}

static bool is_separated_by(const char_grid *grid, char separator)
{
    for (size_t i = 0; i < cell_count(grid); i++)
        if ((grid->cells[i] == (glyph)separator) != (i % (size_t)grid->width % 2 == 1))
            return false;
    return grid->width > 1 && grid->width % 2 == 1;
}

/* In "1 2 3" the spaces are no cells: a grid with them anywhere else would be another format. */
static void drop_separators(char_grid *grid)
{
    for (const char *each = " ,\t"; *each && !grid->separator; each++) {
        if (!is_separated_by(grid, *each))
            continue;
        size_t kept = 0;
        for (size_t i = 0; i < cell_count(grid); i++)
            if (grid->cells[i] != (glyph)*each)
                grid->cells[kept++] = grid->cells[i];
        grid->width = grid->width / 2 + 1;
        grid->separator = *each;
    }
}

bool read_char_grid(mb_arena *arena, const char *path, char_grid *grid, mb_error *error)
{
    mb_span content;
    mb_lines lines;
    if (!read_file(arena, path, MOST_BYTES, &content, error))
        return false;
    if (!mb_lines_open(&lines, &(mb_reader){.arena = arena}, content, error))
        return locate(error, path);
    const mb_span all = lines.rest;
    *grid = (char_grid){.has_final_newline =
                            all.length > 0 && strchr("\r\n", all.bytes[all.length - 1])};
    if (!take_rows(arena, lines, grid, error))
        return locate(error, path);
    if (!grid->cells)
        return mb_fail(error, MB_BAD_INPUT, "%s has no grid in it", path);
    drop_separators(grid);
    return true;
}

mb_span write_char_grid(mb_arena *arena, const char_grid *grid)
{
    text out = {.arena = arena};
    for (int32_t y = 0; y < grid->height; y++) {
        for (int32_t x = 0; x < grid->width; x++) {
            if (x > 0 && grid->separator)
                put_char(&out, grid->separator);
            for (glyph rest = *cell_at(grid, x, y); rest; rest >>= 8)
                put_char(&out, (char)(rest & 0xff));
        }
        if (y + 1 < grid->height || grid->has_final_newline)
            put_char(&out, '\n');
    }
    return span_of(&out);
}

char_grid blank_grid(mb_arena *arena, const char_grid *like, extent size)
{
    char_grid grid = {size.width, size.height, NULL, like->separator, like->has_final_newline};
    grid.cells = NEW(arena, glyph, cell_count(&grid));
    return grid;
}

char_grid copy_grid(mb_arena *arena, const char_grid *grid)
{
    char_grid copy = *grid;
    copy.cells = duplicate(arena, grid->cells, cell_count(grid) * sizeof(glyph));
    return copy;
}
