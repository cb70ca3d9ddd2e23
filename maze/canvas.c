#include "maze/canvas.h"

#include <string.h>

#include "maze/ruleset.h"

bool mb_canvas_create(mb_canvas *canvas, int64_t width, int64_t height, char fill, mb_arena *arena,
                      mb_error *error)
{
    if (!mb_check_size(width, height, error))
        return false;
    const size_t length = (size_t)(height * (width + 1));
    *canvas = (mb_canvas){(int32_t)width, (int32_t)height, mb_allocate(arena, length + 1, 1)};
    if (!canvas->bytes)
        return mb_fail_memory(error);
    memset(canvas->bytes, fill, length);
    for (int32_t y = 0; y < canvas->height; y++)
        *mb_canvas_at(canvas, canvas->width, y) = '\n';
    canvas->bytes[length] = '\0';
    return true;
}

bool mb_canvas_of_maze(mb_canvas *canvas, const mb_maze *maze, mb_arena *arena, mb_error *error)
{
    const mb_grid *grid = &maze->grid;
    if (!mb_canvas_create(canvas, grid->width, grid->height, '#', arena, error))
        return false;
    char characters[MB_WATER + 1];
    for (mb_tile tile = MB_WALL; tile <= MB_WATER; tile++) {
        const mb_tile_kind *kind = mb_kind_of_tile(mb_ruleset_of(maze->rules), tile);
        characters[tile] = (char)(kind && !kind->is_map_only ? kind->character : '#');
    }
    for (int32_t y = 0; y < grid->height; y++)
        for (int32_t x = 0; x < grid->width; x++)
            *mb_canvas_at(canvas, x, y) = characters[mb_tile_at(grid, (mb_point){x, y})];
    const mb_point start = mb_point_of(grid, maze->start), goal = mb_point_of(grid, maze->goal);
    *mb_canvas_at(canvas, goal.x, goal.y) = 'E';
    *mb_canvas_at(canvas, start.x, start.y) = 'S';
    return true;
}

mb_point mb_canvas_find(const mb_canvas *canvas, char tile)
{
    const char *found = memchr(canvas->bytes, tile, mb_canvas_text(canvas).length);
    if (!found)
        return (mb_point){-1, -1};
    const int32_t offset = (int32_t)(found - canvas->bytes);
    return (mb_point){offset % (canvas->width + 1), offset / (canvas->width + 1)};
}
