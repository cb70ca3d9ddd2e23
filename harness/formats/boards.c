#include "harness/formats/boards.h"

#include "harness/support/text.h"

mb_board new_board(mb_arena *arena, int32_t width, int32_t height)
{
    mb_board board;
    must_succeed(mb_board_create(&board, width, height, arena, &(mb_error){0}));
    return board;
}

mb_board copy_board(mb_arena *arena, mb_board board)
{
    board.tiles = duplicate(arena, board.tiles, mb_board_area(&board) * sizeof *board.tiles);
    board.text = board.text ? format(arena, "%s", board.text) : NULL;
    return board;
}

bool is_walled(const mb_board *board, const mb_ruleset *rules)
{
    SCRATCH_ARENA(arena);
    mb_maze maze;
    must_succeed(mb_maze_of_board(&maze, board, rules, &arena, &(mb_error){0}));
    return mb_is_walled(&maze);
}

size_t lead_end(const mb_board *board, mb_point *end, mb_point to)
{
    for (size_t steps = 0;; steps++) {
        *mb_board_at(board, *end) = MB_MAX(*mb_board_at(board, *end), MB_FLOOR);
        if (mb_same_point(*end, to))
            return steps;
        *end = mb_step(*end,
                       mb_direction_between(*end, end->x != to.x ? (mb_point){to.x, end->y} : to));
    }
}

mb_value lowered(mb_value tile, mb_value simplest, simplification how)
{
    const mb_value distance = distance_between(tile, simplest);
    const mb_value step = how == TO_ONE       ? distance
                          : how == TO_HALF    ? distance / 2 + 1
                          : how < TO_ONE_LESS ? 1
                                              : 1U << (how - TO_ONE_LESS);
    return step > distance ? tile : tile > simplest ? tile - step : tile + step;
}

bool same_board(const mb_board *one, const mb_board *other)
{
    if (one->text || other->text)
        return one->text && other->text && equal(one->text, other->text);
    return mb_same_point(one->start, other->start) && mb_same_point(one->goal, other->goal) &&
           same_tiles(one, other);
}

bool same_tiles(const mb_board *one, const mb_board *other)
{
    return same_size(size_of_board(one), size_of_board(other)) &&
           memcmp(one->tiles, other->tiles, mb_board_area(one) * sizeof *one->tiles) == 0;
}
