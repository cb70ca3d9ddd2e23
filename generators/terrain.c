/* The steps that every weighted grid goes through, whatever its family. */
#include "generators/terrain.h"

#include <stdlib.h>

#include "generators/sketch.h"

static mb_point random_point(const mb_board *board, mb_random *random)
{
    const int32_t x = mb_random_between(random, 0, board->width - 1);
    return (mb_point){x, mb_random_between(random, 0, board->height - 1)};
}

/* Apart by two columns or two rows, so that a wall fits between. */
static void scatter_ends(mb_board *board, mb_random *random)
{
    do {
        board->start = random_point(board, random);
        board->goal = random_point(board, random);
    } while (abs(board->goal.x - board->start.x) < 2 && abs(board->goal.y - board->start.y) < 2);
}

/* Any wall on a random staircase between the ends becomes the heaviest digit. */
static void join_ends(const mb_board *board, mb_random *random)
{
    const mb_point goal = board->goal;
    for (mb_point at = board->start;;) {
        if (*mb_board_at(board, at) == 0)
            *mb_board_at(board, at) = 9;
        if (mb_same_point(at, goal))
            return;
        at = mb_step(at, mb_direction_between(at, mb_next_corner(random, at, goal)));
    }
}

static void part_ends(const mb_board *board)
{
    const mb_point start = board->start, goal = board->goal;
    const bool by_column = abs(goal.x - start.x) >= 2;
    for (int32_t i = 0; i < (by_column ? board->height : board->width); i++)
        *mb_board_at(board, by_column ? (mb_point){(start.x + goal.x) / 2, i}
                                      : (mb_point){i, (start.y + goal.y) / 2}) = 0;
}

bool mb_generate_terrain(const mb_recipe *recipe, mb_arena *arena, mb_board *board, mb_error *error)
{
    if (!mb_check_recipe(recipe, error) ||
        !mb_board_create(board, recipe->width, recipe->height, arena, error))
        return false;
    mb_random random = {recipe->seed};
    random.state = mb_random_next(&random); /* so that near seeds share no draws */
    ((const mb_terrain *)recipe->family)->draw(board, &random);
    if (recipe->anywhere)
        scatter_ends(board, &random);
    join_ends(board, &random);
    if (recipe->unsolvable)
        part_ends(board);
    return true;
}
