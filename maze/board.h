/* A board is a maze that can be edited: a number for each tile, and two ends. Every file format is
 * read into one and written from one, and shrinking works on them. */
#ifndef MB_BOARD_H
#define MB_BOARD_H

#include "maze/ruleset.h"

typedef struct mb_board {
    int32_t width, height;
    /* Row by row: the weights if the rules have them, and otherwise mb_tile values. Either way 0 is
     * wall and 1 is plain floor; but a script has its alphabet. They belong to the arena. */
    mb_value *tiles;
    mb_point start, goal;
    /* The input, if it is more or other than this grid, which is then only what a script has made
     * of it. Each line ends in LF. Otherwise NULL. */
    const char *text;
} mb_board;

/* A board of walls, with its ends top left and bottom right. */
bool mb_board_create(mb_board *board, int64_t width, int64_t height, mb_arena *arena,
                     mb_error *error);

/* Tiles that only maps have become wall. */
bool mb_board_of_maze(mb_board *board, const mb_maze *maze, mb_arena *arena, mb_error *error);

/* Fills all of the maze. The rule set must outlive it. */
bool mb_maze_of_board(mb_maze *maze, const mb_board *board, const mb_ruleset *rules,
                      mb_arena *arena, mb_error *error);

static inline size_t mb_board_area(const mb_board *board)
{
    return (size_t)board->width * (size_t)board->height;
}

static inline mb_point mb_last_tile(const mb_board *board)
{
    return (mb_point){board->width - 1, board->height - 1};
}

/* The point must be on the board. */
static inline mb_value *mb_board_at(const mb_board *board, mb_point at)
{
    return board->tiles + (size_t)at.y * (size_t)board->width + (size_t)at.x;
}

static inline bool mb_is_end(const mb_board *board, mb_point at)
{
    return mb_same_point(at, board->start) || mb_same_point(at, board->goal);
}

/* What a board of this maze has for a tile. */
static inline mb_value mb_value_at(const mb_maze *maze, mb_point at)
{
    const mb_grid *grid = &maze->grid;
    const mb_ruleset *rules = mb_ruleset_of(maze->rules);
    return rules->alphabet      ? mb_alphabet_values(grid)[mb_cell_at(grid, at)]
           : rules->has_weights ? mb_weights_of(grid)->of[mb_cell_at(grid, at)]
                                : (mb_value)mb_tile_at(grid, at);
}

/* What a board of this maze has for its text. */
static inline const char *mb_text_of(const mb_maze *maze)
{
    return mb_ruleset_of(maze->rules)->alphabet ? mb_weights_of(&maze->grid)->text : NULL;
}

/* Under an alphabet, a wall is one of the tiles that it lists as such. */
bool mb_is_wall_at(const mb_maze *maze, mb_point at);
bool mb_is_walled(const mb_maze *maze); /* all round */

#endif
