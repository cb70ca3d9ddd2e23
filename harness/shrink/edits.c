#include "harness/shrink/edits.h"

#include <stdlib.h>

#include "harness/check/promises.h"

static mb_canvas copy_of(mb_arena *arena, mb_canvas maze)
{
    maze.bytes = copy_span(arena, mb_canvas_text(&maze));
    return maze;
}

/* No slide can pass a corner, so a rough one changes nothing; and a program that strips its input
 * then loses no ice. */
static mb_canvas with_firm_corners(mb_canvas maze)
{
    char *corners[] = {maze.bytes, mb_canvas_at(&maze, maze.width - 1, maze.height - 1)};
    for (size_t i = 0; i < 2; i++)
        if (*corners[i] == ' ')
            *corners[i] = 'x';
    return maze;
}

static bool put_near(mb_canvas *maze, char end, mb_point wish)
{
    char *nearest = NULL;
    int32_t least = INT32_MAX;
    for (int32_t y = 0; y < maze->height; y++)
        for (int32_t x = 0; x < maze->width; x++) {
            const int32_t distance = abs(x - wish.x) + abs(y - wish.y);
            if (distance < least && !strchr("#SE", *mb_canvas_at(maze, x, y))) {
                nearest = mb_canvas_at(maze, x, y);
                least = distance;
            }
        }
    if (nearest)
        *nearest = end;
    return nearest != NULL;
}

static int32_t after_cut(int32_t place, int32_t from, int32_t count)
{
    return place < from ? place : MB_MAX(place - count, from);
}

mb_canvas cut_out(mb_arena *arena, const lab *bench, mb_canvas maze, box cut)
{
    mb_canvas rest = {0};
    mb_error error;
    if (!mb_canvas_create(&rest, maze.width - cut.width, maze.height - cut.height, '#', arena,
                          &error))
        return (mb_canvas){0};
    for (int32_t y = 0; y < rest.height; y++)
        for (int32_t x = 0; x < rest.width; x++)
            *mb_canvas_at(&rest, x, y) =
                *mb_canvas_at(&maze, x < cut.x ? x : x + cut.width, y < cut.y ? y : y + cut.height);
    for (const char *end = "SE"; *end; end++) {
        const mb_point was = mb_canvas_find(&maze, *end);
        mb_point wish = {after_cut(was.x, cut.x, cut.width), after_cut(was.y, cut.y, cut.height)};
        if (bench->promises & CORNERS)
            wish = *end == 'S' ? (mb_point){1, rest.height - 2} : (mb_point){rest.width - 2, 1};
        if (!strchr(rest.bytes, *end) && !put_near(&rest, *end, wish))
            return (mb_canvas){0};
    }
    return with_firm_corners(rest);
}

mb_canvas simplify_box(mb_arena *arena, const lab *bench, mb_canvas maze, box area,
                       const mb_canvas *spared)
{
    const mb_canvas simpler = copy_of(arena, maze);
    for (int32_t y = area.y; y < MB_MIN(area.y + area.height, maze.height); y++)
        for (int32_t x = area.x; x < MB_MIN(area.x + area.width, maze.width); x++) {
            char *tile = mb_canvas_at(&simpler, x, y);
            const bool is_node = bench->promises & NODES && x % 2 == 1 && y % 2 == 1;
            if (*tile != 'S' && *tile != 'E' && !is_node &&
                !(spared && *mb_canvas_at(spared, x, y)))
                *tile = bench->how.rules->slides ? ' ' : '#';
        }
    return with_firm_corners(simpler);
}

mb_canvas move_end(mb_arena *arena, const lab *bench, mb_canvas maze, char end, mb_point to)
{
    if (strchr("SE", *mb_canvas_at(&maze, to.x, to.y)))
        return (mb_canvas){0};
    const mb_canvas moved = copy_of(arena, maze);
    *strchr(moved.bytes, end) = bench->how.rules->floor;
    *mb_canvas_at(&moved, to.x, to.y) = end;
    return with_firm_corners(moved);
}
