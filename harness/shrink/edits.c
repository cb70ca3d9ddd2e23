#include "harness/shrink/edits.h"

#include <stdlib.h>

static mb_canvas copy_of(mb_arena *arena, mb_canvas maze)
{
    maze.bytes = copy_span(arena, mb_canvas_text(&maze));
    return maze;
}

static mb_canvas tidied(const experiment *test, mb_canvas maze)
{
    if (test->rules->shrinking.tidy)
        test->rules->shrinking.tidy(&maze);
    return maze;
}

uint32_t limits_on_cuts(const experiment *test)
{
    uint32_t limits = 0;
    EACH (promise, test->promises)
        limits |= (*promise)->cuts;
    return limits;
}

const mb_promise *promise_on_ends(const experiment *test)
{
    EACH (promise, test->promises)
        if ((*promise)->place_of_end)
            return *promise;
    return NULL;
}

static bool is_promised(const experiment *test, mb_point tile)
{
    EACH (promise, test->promises)
        if ((*promise)->fixes_tile && (*promise)->fixes_tile(tile))
            return true;
    return false;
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

static int32_t after_cut(int32_t at, int32_t from, int32_t count)
{
    return at < from ? at : MB_MAX(at - count, from);
}

mb_canvas cut_out(mb_arena *arena, const experiment *test, mb_canvas maze, box cut)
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
        if (promise_on_ends(test))
            wish = promise_on_ends(test)->place_of_end(&rest, *end);
        if (!strchr(rest.bytes, *end) && !put_near(&rest, *end, wish))
            return (mb_canvas){0};
    }
    return tidied(test, rest);
}

mb_canvas simplify_box(mb_arena *arena, const experiment *test, mb_canvas maze, box area,
                       const mb_canvas *spared)
{
    const mb_canvas simpler = copy_of(arena, maze);
    for (int32_t y = area.y; y < MB_MIN(area.y + area.height, maze.height); y++)
        for (int32_t x = area.x; x < MB_MIN(area.x + area.width, maze.width); x++) {
            char *tile = mb_canvas_at(&simpler, x, y);
            const mb_tile_kind *kind = mb_kind_of_character(test->rules, (uint8_t)*tile);
            const bool is_spared = spared && *mb_canvas_at(spared, x, y);
            if (kind && kind->simpler && !is_spared && !is_promised(test, (mb_point){x, y}))
                *tile = kind->simpler;
        }
    return tidied(test, simpler);
}

mb_canvas move_end(mb_arena *arena, const experiment *test, mb_canvas maze, char end, mb_point to)
{
    if (strchr("SE", *mb_canvas_at(&maze, to.x, to.y)))
        return (mb_canvas){0};
    const mb_canvas moved = copy_of(arena, maze);
    *strchr(moved.bytes, end) = test->rules->core.floor;
    *mb_canvas_at(&moved, to.x, to.y) = end;
    return tidied(test, moved);
}
