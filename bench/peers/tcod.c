/* libtcod's A*, which works on grids alone. A cost function forbids cutting corners, and a diagonal
 * cost of 0 turns diagonals off. Its costs are floats, so this adapter prices its path again. */
#include <libtcod/path.h>

#include "state_graph.h"

typedef struct prepared_grid {
    mb_grid grid;
    TCOD_path_t finder;
} prepared_grid;

static bool may_enter(const mb_grid *grid, mb_point from, mb_point to)
{
    const mb_tile tile = mb_tile_at(grid, to);
    return tile == MB_FLOOR || (tile == MB_WATER && mb_tile_at(grid, from) == MB_WATER);
}

static float step_cost(int from_x, int from_y, int to_x, int to_y, void *grid)
{
    const mb_point from = {from_x, from_y};
    return may_enter(grid, from, (mb_point){to_x, to_y}) &&
                   may_enter(grid, from, (mb_point){to_x, from_y}) &&
                   may_enter(grid, from, (mb_point){from_x, to_y})
               ? 1
               : 0;
}

static void *prepare(mb_search *search, mb_arena *keep)
{
    prepared_grid *own = mb_allocate(keep, 1, sizeof *own);
    if (!own)
        return NULL;
    const size_t before = heap_bytes();
    own->grid = search->maze->grid;
    own->finder =
        TCOD_path_new_using_function(own->grid.width, own->grid.height, step_cost, &own->grid,
                                     search->maze->rules->directions == 8 ? 1.41421356F : 0);
    if (own->finder && charge_heap(keep, before))
        return own;
    if (own->finder)
        TCOD_path_delete(own->finder);
    return NULL;
}

static void solve(mb_search *search)
{
    const mb_maze *maze = search->maze;
    const prepared_grid *own = search->prepared;
    mb_pose pose = mb_start_pose(maze);
    const mb_point goal = mb_point_of(&maze->grid, maze->goal);
    if (!TCOD_path_compute(own->finder, pose.at.x, pose.at.y, goal.x, goal.y))
        return;
    const size_t length = (size_t)TCOD_path_size(own->finder);
    uint8_t *moves = mb_allocate(search->arena, length, 1);
    mb_cost cost = 0;
    mb_point next;
    for (size_t i = 0; moves && i < length && TCOD_path_walk(own->finder, &next.x, &next.y, false);
         i++) {
        moves[i] = (uint8_t)mb_direction_between(pose.at, next);
        cost += mb_make_move(maze, &pose, moves[i]);
    }
    mb_report_cost(search, cost);
    search->result.path = (mb_path){moves, length};
}

static void release(void *prepared)
{
    TCOD_path_delete(((prepared_grid *)prepared)->finder);
}

static const mb_solver astar = {
    .interface = MB_SOLVER_INTERFACE,
    .name = "tcod-astar",
    .summary = "libtcod's A*",
    .rules = MB_UNDER(MB_GRID4) | MB_UNDER(MB_OCTILE),
    .prepare = prepare,
    .solve = solve,
    .release = release,
};

MB_PLUGIN(&astar);
