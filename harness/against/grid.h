/* A rectangle of characters that have no meaning to us. */
#ifndef AGAINST_GRID_H
#define AGAINST_GRID_H

#include "harness/support/text.h"
#include "harness/support/units.h"

/* The bytes of one character, the first lowest, so that it is written back as it was read. */
typedef uint32_t glyph;

typedef struct char_grid {
    int32_t width, height;
    glyph *cells;   /* row by row */
    char separator; /* between the cells of a row, or NUL */
    bool has_final_newline;
} char_grid;

static inline size_t cell_count(const char_grid *grid)
{
    return (size_t)grid->width * (size_t)grid->height;
}

static inline glyph *cell_at(const char_grid *grid, int32_t x, int32_t y)
{
    return &grid->cells[(size_t)y * (size_t)grid->width + (size_t)x];
}

/* Passes over a byte order mark, the kind of line end, and blank lines at either end. A file that
 * is not a rectangle is refused with its line. */
bool read_char_grid(mb_arena *arena, const char *path, char_grid *grid, mb_error *error);

mb_span write_char_grid(mb_arena *arena, const char_grid *grid);

/* Written as `like` is. Its cells are for the caller to fill. */
char_grid blank_grid(mb_arena *arena, const char_grid *like, extent size);
char_grid copy_grid(mb_arena *arena, const char_grid *grid);

#endif
