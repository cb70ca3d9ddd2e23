/* A canvas is a text maze that can be drawn on. Its bytes are always a tidy file: full rows, each
 * ended by LF, with a NUL after the last. */
#ifndef MB_CANVAS_H
#define MB_CANVAS_H

#include "maze/formats/read.h"

typedef struct mb_canvas {
    int32_t width, height;
    char *bytes; /* belongs to the arena */
} mb_canvas;

MB_API bool mb_canvas_create(mb_canvas *canvas, int64_t width, int64_t height, char fill,
                             mb_arena *arena, mb_error *error);

/* The maze as text. Water has no character there and becomes wall. */
MB_API bool mb_canvas_of_maze(mb_canvas *canvas, const mb_maze *maze, mb_arena *arena,
                              mb_error *error);

/* Where the first such character is, or (-1, -1). */
MB_API mb_point mb_canvas_find(const mb_canvas *canvas, char tile);

/* The point must be on the canvas. */
static inline char *mb_canvas_at(const mb_canvas *canvas, int32_t x, int32_t y)
{
    return canvas->bytes + (size_t)y * (size_t)(canvas->width + 1) + (size_t)x;
}

static inline mb_span mb_canvas_text(const mb_canvas *canvas)
{
    const mb_span all = {canvas->bytes, (size_t)canvas->height * (size_t)(canvas->width + 1)};
    return all;
}

#endif
