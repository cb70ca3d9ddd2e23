#include "maze/rules/promises.h"

#include "maze/board.h"

static bool is_solvable(const mb_maze *maze, mb_answer truth)
{
    (void)maze;
    return truth.cost != MB_INFINITE;
}

static bool is_square(const mb_maze *maze, mb_answer truth)
{
    (void)truth;
    return maze->grid.width == maze->grid.height;
}

static bool has_odd_sides(const mb_maze *maze, mb_answer truth)
{
    (void)truth;
    return maze->grid.width % 2 == 1 && maze->grid.height % 2 == 1;
}

static bool is_walled(const mb_maze *maze, mb_answer truth)
{
    (void)truth;
    return mb_is_walled(maze);
}

const mb_promise mb_promise_solvable = {"has no path", is_solvable, .is_basic = true};
const mb_promise mb_promise_square = {"is not square", is_square, .cuts = MB_CUTS_SQUARE};
const mb_promise mb_promise_odd_sides = {"has an even side", has_odd_sides,
                                         .cuts = MB_CUTS_IN_PAIRS};
const mb_promise mb_promise_walled = {"is not walled all round", is_walled,
                                      .cuts = MB_CUTS_INSIDE_BORDER};

const mb_promise *const mb_no_promises[] = {NULL};
