#include "harness/shrink/edits.h"

#include <stdlib.h>

#include "harness/runner/framed.h"

mb_board mended(mb_arena *arena, const experiment *test, mb_board before, mb_board edited)
{
    const bool is_fit = puzzle_of(test->rules)
                            ->mend(test->rules, promised_to(test->tested), &before, &edited, arena);
    return is_fit ? edited : (mb_board){0};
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
    return promise_on_ends_among(test->promises.items, test->promises.count);
}

bool is_promised(const experiment *test, mb_point tile)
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
    EACH_POINT (at, maze) {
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

/* False if there is no open tile for one. */
static bool carry_ends(const experiment *test, const mb_board *maze, box cut, mb_board *rest)
{
    const mb_point were[] = {maze->start, maze->goal};
    mb_point *const ends[] = {&rest->start, &rest->goal};
    const mb_promise *promise = promise_on_ends(test);
    for (size_t i = 0; i < 2; i++)
        *ends[i] = is_cut(were[i], cut) ? nowhere : after_cut(were[i], cut);
    for (size_t i = 0; i < 2; i++) {
        if (is_cut(were[i], cut))
            *ends[i] =
                nearest_open(rest, promise ? promise->place_of_end(mb_last_tile(rest), i == 1)
                                           : after_cut(were[i], cut));
        if (mb_same_point(*ends[i], nowhere))
            return false;
    }
    return true;
}

mb_board cut_out(mb_arena *arena, const experiment *test, mb_board maze, box cut)
{
    mb_board rest = new_board(arena, maze.width - cut.width, maze.height - cut.height);
    EACH_POINT (at, &rest)
        *mb_board_at(&rest, at) =
            *mb_board_at(&maze, (mb_point){at.x < cut.x ? at.x : at.x + cut.width,
                                           at.y < cut.y ? at.y : at.y + cut.height});
    const bool has_ends =
        puzzle_of(test->rules)->finds_own_ends || carry_ends(test, &maze, cut, &rest);
    return has_ends ? mended(arena, test, maze, rest) : (mb_board){0};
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
                *mb_board_at(&simpler, at) =
                    puzzle_of(test->rules)->simplify(test->rules, *mb_board_at(&maze, at), how);
        }
    return mended(arena, test, maze, simpler);
}

mb_board move_end(mb_arena *arena, const experiment *test, mb_board maze, bool is_goal, mb_point to)
{
    if (mb_is_end(&maze, to))
        return (mb_board){0};
    mb_board moved = copy_board(arena, maze);
    *(is_goal ? &moved.goal : &moved.start) = to;
    return mended(arena, test, maze, moved);
}
