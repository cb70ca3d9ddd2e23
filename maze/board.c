#include "maze/board.h"

#include <string.h>

#include "maze/base/bits.h"

bool mb_board_create(mb_board *board, int64_t width, int64_t height, mb_arena *arena,
                     mb_error *error)
{
    if (!mb_check_size(width, height, error))
        return false;
    *board = (mb_board){(int32_t)width, (int32_t)height};
    board->goal = mb_last_tile(board);
    board->tiles = mb_allocate_zeroed(arena, mb_board_area(board), sizeof *board->tiles);
    return board->tiles || mb_fail_memory(error);
}

static const char *copy_text(const char *text, mb_arena *arena)
{
    char *copy = mb_allocate(arena, strlen(text) + 1, 1);
    return copy ? memcpy(copy, text, strlen(text) + 1) : NULL;
}

bool mb_board_of_maze(mb_board *board, const mb_maze *maze, mb_arena *arena, mb_error *error)
{
    const mb_grid *grid = &maze->grid;
    if (!mb_board_create(board, grid->width, grid->height, arena, error))
        return false;
    board->start = mb_point_of(grid, maze->start);
    board->goal = mb_point_of(grid, maze->goal);
    if (mb_text_of(maze) && !(board->text = copy_text(mb_text_of(maze), arena)))
        return mb_fail_memory(error);
    for (mb_point at = {0, 0}; at.y < grid->height; at.y++)
        for (at.x = 0; at.x < grid->width; at.x++)
            if (mb_bit(grid->open, mb_cell_at(grid, at)))
                *mb_board_at(board, at) = mb_value_at(maze, at);
    return true;
}

static bool lay_weights(mb_grid *grid, const mb_board *board, mb_arena *arena, mb_error *error)
{
    if (!mb_grid_create_weighted(grid, board->width, board->height, sizeof(mb_weight), arena,
                                 error))
        return false;
    for (mb_point row = {0, 0}; row.y < board->height; row.y++) {
        mb_weight *weights = mb_weights_of(grid)->of + mb_cell_at(grid, row);
        const mb_value *tiles = mb_board_at(board, row);
        for (int32_t x = 0; x < board->width; x++)
            weights[x] = (mb_weight)tiles[x];
    }
    mb_finish_weights(grid);
    return true;
}

/* Every cell is open, since only the rules know what a wall does. */
static bool lay_alphabet(mb_grid *grid, const mb_board *board, mb_arena *arena, mb_error *error)
{
    if (!mb_grid_create_weighted(grid, board->width, board->height, sizeof(mb_value), arena, error))
        return false;
    mb_weights *weights = mb_weights_of(grid);
    weights->least = *board->tiles;
    for (mb_point at = {0, 0}; at.y < board->height; at.y++)
        for (at.x = 0; at.x < board->width; at.x++) {
            const mb_value tile = *mb_board_at(board, at);
            mb_set_bit(grid->open, mb_cell_at(grid, at));
            mb_alphabet_values(grid)[mb_cell_at(grid, at)] = tile;
            weights->least = MB_MIN(weights->least, tile);
            weights->most = MB_MAX(weights->most, tile);
        }
    weights->text = board->text ? copy_text(board->text, arena) : NULL;
    return !board->text || weights->text || mb_fail_memory(error);
}

static bool lay_tiles(mb_grid *grid, const mb_board *board, bool has_rough, mb_arena *arena,
                      mb_error *error)
{
    if (!mb_grid_create(grid, board->width, board->height, arena, error))
        return false;
    grid->rough = has_rough ? mb_grid_plane(grid, arena) : NULL;
    if (has_rough && !grid->rough)
        return mb_fail_memory(error);
    for (mb_point at = {0, 0}; at.y < board->height; at.y++)
        for (at.x = 0; at.x < board->width; at.x++) {
            const mb_cell cell = mb_cell_at(grid, at);
            grid->open[cell / 64] |= (uint64_t)(*mb_board_at(board, at) != MB_WALL) << cell % 64;
            if (has_rough && *mb_board_at(board, at) == MB_ROUGH)
                mb_set_bit(grid->rough, cell);
        }
    return true;
}

bool mb_maze_of_board(mb_maze *maze, const mb_board *board, const mb_ruleset *rules,
                      mb_arena *arena, mb_error *error)
{
    *maze = (mb_maze){.turn_cost = MB_DEFAULT_TURN_COST};
    const bool has_rough = mb_kind_of_tile(rules, MB_ROUGH) != NULL;
    if (!(rules->alphabet      ? lay_alphabet(&maze->grid, board, arena, error)
          : rules->has_weights ? lay_weights(&maze->grid, board, arena, error)
                               : lay_tiles(&maze->grid, board, has_rough, arena, error)))
        return false;
    maze->start = mb_cell_at(&maze->grid, board->start);
    maze->goal = mb_cell_at(&maze->grid, board->goal);
    mb_put_under(maze, rules);
    return true;
}

bool mb_is_wall_at(const mb_maze *maze, mb_point at)
{
    const mb_alphabet *tiles = mb_ruleset_of(maze->rules)->alphabet;
    const mb_value value = mb_value_at(maze, at);
    return value == MB_WALL ||
           (tiles && tiles->characters && strchr(tiles->walls, tiles->characters[value - 1]));
}

bool mb_is_walled(const mb_maze *maze)
{
    const mb_grid *grid = &maze->grid;
    for (int32_t x = 0; x < grid->width; x++)
        if (!mb_is_wall_at(maze, (mb_point){x, 0}) ||
            !mb_is_wall_at(maze, (mb_point){x, grid->height - 1}))
            return false;
    for (int32_t y = 0; y < grid->height; y++)
        if (!mb_is_wall_at(maze, (mb_point){0, y}) ||
            !mb_is_wall_at(maze, (mb_point){grid->width - 1, y}))
            return false;
    return true;
}
