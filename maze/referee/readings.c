/* What one move does under each built-in rule set, said as plainly as possible in coordinates.
 * Slides on ice are in slides.c. */
#include "maze/referee/readings.h"

#include "maze/referee/certificate.h"
#include "maze/rules/walk.h"

static inline mb_cost reindeer_move(const mb_maze *maze, mb_pose *pose, uint32_t move)
{
    const mb_point next = mb_step(pose->at, move);
    if (mb_tile_at(&maze->grid, next) == MB_WALL)
        return MB_INFINITE;
    mb_cost cost = 1;
    if (move != pose->heading)
        cost += move % 2 == pose->heading % 2 ? 2 * maze->turn_cost : maze->turn_cost;
    *pose = (mb_pose){next, move};
    return cost;
}

static inline bool may_enter(const mb_grid *grid, mb_point from, mb_point to)
{
    const mb_tile tile = mb_tile_at(grid, to);
    return tile != MB_WALL && (tile != MB_WATER || mb_tile_at(grid, from) == MB_WATER);
}

static inline mb_cost grid4_move(const mb_maze *maze, mb_pose *pose, uint32_t move)
{
    const mb_point next = mb_step(pose->at, move);
    if (!may_enter(&maze->grid, pose->at, next))
        return MB_INFINITE;
    pose->at = next;
    return 1;
}

/* Whether a step can be made, if it may pass this many blocked tiles when it is diagonal. */
static inline bool may_step(const mb_grid *grid, mb_point from, mb_point to, uint64_t most_passed)
{
    if (!may_enter(grid, from, to))
        return false;
    if (to.x == from.x || to.y == from.y)
        return true;
    const uint64_t passed = (uint64_t)!may_enter(grid, from, (mb_point){to.x, from.y}) +
                            !may_enter(grid, from, (mb_point){from.x, to.y});
    return passed <= most_passed;
}

static inline mb_cost step_length(mb_point from, mb_point to)
{
    return to.x != from.x && to.y != from.y ? MB_OCTILE_DIAGONAL : MB_OCTILE_STRAIGHT;
}

static inline mb_cost octile_move(const mb_maze *maze, mb_pose *pose, uint32_t move)
{
    const mb_point at = pose->at, next = mb_step(at, move);
    if (!may_step(&maze->grid, at, next, 0))
        return MB_INFINITE;
    pose->at = next;
    return step_length(at, next);
}

static mb_cost unusual_octile_move(const mb_maze *maze, mb_pose *pose, uint32_t move)
{
    const mb_point at = pose->at, next = mb_step(at, move);
    if (!may_step(&maze->grid, at, next, mb_setting_of(maze, MB_SETTING_CORNERS)))
        return MB_INFINITE;
    pose->at = next;
    return mb_setting_of(maze, MB_SETTING_DIAGONAL) ? MB_OCTILE_STRAIGHT : step_length(at, next);
}

static mb_cost weighted_move(const mb_maze *maze, mb_pose *pose, uint32_t move)
{
    const mb_point at = pose->at, next = mb_step(at, move);
    if (!may_step(&maze->grid, at, next, mb_setting_of(maze, MB_SETTING_CORNERS)))
        return MB_INFINITE;
    pose->at = next;
    const mb_cost weight = mb_weights_of(&maze->grid)->of[mb_cell_at(&maze->grid, next)];
    return maze->rules->directions == 4 ? weight : weight * step_length(at, next);
}

/* A general proof spends its time on moves, so this loop has the move compiled in. */
static size_t reindeer_moves(const mb_maze *maze, void *notes, mb_pose from,
                             mb_move_result *results)
{
    (void)notes;
    return mb_try_each(maze, from, results, reindeer_move, 4);
}

static mb_step_prices grid4_prices(const mb_maze *maze)
{
    (void)maze;
    return (mb_step_prices){1, 2};
}

static mb_step_prices octile_prices(const mb_maze *maze)
{
    (void)maze;
    return (mb_step_prices){MB_OCTILE_STRAIGHT, MB_OCTILE_DIAGONAL};
}

static mb_step_prices unusual_octile_prices(const mb_maze *maze)
{
    return mb_setting_of(maze, MB_SETTING_DIAGONAL)
               ? (mb_step_prices){MB_OCTILE_STRAIGHT, MB_OCTILE_STRAIGHT}
               : octile_prices(maze);
}

const mb_plain_rules mb_plain_reindeer = {reindeer_move, reindeer_moves},
                     mb_plain_grid4 = {grid4_move, .step_prices = grid4_prices},
                     mb_plain_octile = {octile_move, .step_prices = octile_prices},
                     mb_plain_unusual_octile = {unusual_octile_move,
                                                .step_prices = unusual_octile_prices},
                     mb_plain_weighted = {weighted_move};
