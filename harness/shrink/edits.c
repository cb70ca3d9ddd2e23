#include "harness/shrink/edits.h"

#include <stdlib.h>

/* The ends are marks, so what was under one is lost; only a weight stays. */
static mb_board tidied(const experiment *test, mb_board maze)
{
    const mb_ruleset *rules = test->rules;
    const mb_point corners[] = {{0, 0}, mb_last_tile(&maze)};
    for (size_t i = 0; rules->shrinking.corner_tile && i < MB_COUNT(corners); i++)
        if (*mb_board_at(&maze, corners[i]) == MB_FLOOR)
            *mb_board_at(&maze, corners[i]) = (mb_weight)rules->shrinking.corner_tile;
    if (!mb_has_values(rules))

        *mb_board_at(&maze, maze.start) = *mb_board_at(&maze, maze.goal) = MB_FLOOR;
    return confine(promised_to(test->tested), rules, &maze) ? maze : (mb_board){0};
}

uint32_t limits_on_cuts(const experiment *test)
{
    uint32_t limits = needs_square(&test->tested->promised.style) ? MB_CUTS_SQUARE : 0;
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

static const mb_point nowhere = {-1, -1};

/* The open tile that is nearest, and is no end; or nowhere. */
static mb_point nearest_open(const mb_board *maze, mb_point wish)
{
    mb_point nearest = nowhere;
    int32_t least = INT32_MAX;
    for (mb_point at = {0, 0}; at.y < maze->height; at.y++)
        for (at.x = 0; at.x < maze->width; at.x++) {
            const int32_t distance = abs(at.x - wish.x) + abs(at.y - wish.y);
            if (distance < least && *mb_board_at(maze, at) != MB_WALL && !mb_is_end(maze, at)) {
                nearest = at;
                least = distance;
            }
        }
    return nearest;
}

static mb_point after_cut(mb_point at, box cut)
{
    return (mb_point){at.x < cut.x ? at.x : MB_MAX(at.x - cut.width, cut.x),
                      at.y < cut.y ? at.y : MB_MAX(at.y - cut.height, cut.y)};
}

static bool is_cut(mb_point at, box cut)
{
    return (at.x >= cut.x && at.x < cut.x + cut.width) ||
           (at.y >= cut.y && at.y < cut.y + cut.height);
}

mb_board cut_out(mb_arena *arena, const experiment *test, mb_board maze, box cut)
{
    mb_board rest = {0};
    mb_error error;
    if (!mb_board_create(&rest, maze.width - cut.width, maze.height - cut.height, arena, &error))
        return (mb_board){0};
    for (mb_point at = {0, 0}; at.y < rest.height; at.y++)
        for (at.x = 0; at.x < rest.width; at.x++)
            *mb_board_at(&rest, at) =
                *mb_board_at(&maze, (mb_point){at.x < cut.x ? at.x : at.x + cut.width,
                                               at.y < cut.y ? at.y : at.y + cut.height});
    const mb_point were[] = {maze.start, maze.goal};
    mb_point *const ends[] = {&rest.start, &rest.goal};
    const mb_promise *promise = promise_on_ends(test);
    for (size_t i = 0; i < 2; i++)
        *ends[i] = is_cut(were[i], cut) ? nowhere : after_cut(were[i], cut);
    for (size_t i = 0; i < 2; i++) {
        if (is_cut(were[i], cut))
            *ends[i] =
                nearest_open(&rest, promise ? promise->place_of_end(mb_last_tile(&rest), i == 1)
                                            : after_cut(were[i], cut));
        if (mb_same_point(*ends[i], nowhere))
            return (mb_board){0};
    }
    return tidied(test, rest);
}

static mb_weight simplified(const mb_ruleset *rules, mb_weight tile, simplification how)
{
    const mb_alphabet *tiles = rules->alphabet;
    if (tiles && tiles->characters && strchr(tiles->marks, tiles->characters[tile - 1]))
        return tile;
    if (how != TO_SIMPLER_KIND)

        return tile <= 1 ? tile : how == TO_ONE ? 1 : how == TO_HALF ? tile / 2 : tile - 1;
    const mb_tile_kind *kind =
        mb_kind_of_tile(rules, rules->has_weights ? MB_MIN(tile, MB_FLOOR) : tile);
    return kind->simpler ? (mb_weight)mb_kind_of_character(rules, (uint8_t)kind->simpler)->tile
                         : tile;
}

mb_board simplify_box(mb_arena *arena, const experiment *test, mb_board maze, box area,
                      simplification how, const mb_board *spared)
{
    const mb_board simpler = copy_board(arena, maze);
    for (mb_point at = {0, area.y}; at.y < MB_MIN(area.y + area.height, maze.height); at.y++)
        for (at.x = area.x; at.x < MB_MIN(area.x + area.width, maze.width); at.x++) {
            const bool is_kept = mb_is_end(&maze, at) || (spared && *mb_board_at(spared, at)) ||
                                 is_promised(test, at);
            if (!is_kept || how != TO_SIMPLER_KIND)
                *mb_board_at(&simpler, at) = simplified(test->rules, *mb_board_at(&maze, at), how);
        }
    return tidied(test, simpler);
}

mb_board move_end(mb_arena *arena, const experiment *test, mb_board maze, bool is_goal, mb_point to)
{
    if (mb_is_end(&maze, to))
        return (mb_board){0};
    mb_board moved = copy_board(arena, maze);
    *(is_goal ? &moved.goal : &moved.start) = to;
    return tidied(test, moved);
}
