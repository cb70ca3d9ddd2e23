/* What one move does under each built-in rule set, said as plainly as possible in coordinates.
 * Slides on ice are in slides.c. */
#include "maze/referee/readings.h"

#include "maze/referee/certificate.h"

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

static inline mb_cost octile_move(const mb_maze *maze, mb_pose *pose, uint32_t move)
{
    const mb_point at = pose->at, next = mb_step(at, move);
    const bool is_diagonal = next.x != at.x && next.y != at.y;
    if (!may_enter(&maze->grid, at, next))
        return MB_INFINITE;
    if (is_diagonal && !(may_enter(&maze->grid, at, (mb_point){next.x, at.y}) &&
                         may_enter(&maze->grid, at, (mb_point){at.x, next.y})))
        return MB_INFINITE;
    pose->at = next;
    return is_diagonal ? MB_OCTILE_DIAGONAL : MB_OCTILE_STRAIGHT;
}

/* Proofs spend their time on moves, so each reading gets a loop with its move compiled in. */
#define READING(name, directions)                                              \
    static size_t name##_moves(const mb_maze *maze, void *notes, mb_pose from, \
                               mb_outcome *outcomes)                           \
    {                                                                          \
        (void)notes;                                                           \
        return mb_try_each(maze, from, outcomes, name##_move, directions);     \
    }                                                                          \
    const mb_plain_rules mb_plain_##name = {name##_move, name##_moves}

READING(reindeer, 4);
READING(grid4, 4);
READING(octile, 8);
