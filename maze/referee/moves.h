/* The referee's own reading of the rules: what one move does, said as plainly as possible in
 * coordinates. Each function makes the move and returns its cost, or returns 0 if it is illegal.
 * They are inline because proofs spend their time here. */
#ifndef MB_MOVES_H
#define MB_MOVES_H

#include "maze/referee/referee.h"

static inline mb_cost mb_reindeer_move(const mb_maze *maze, mb_pose *pose, mb_direction move)
{
    const mb_point next = mb_step(pose->at, move);
    if (mb_tile_at(&maze->grid, next) == MB_WALL)
        return 0;
    mb_cost cost = 1;
    if (move != pose->heading)
        cost += move % 2 == pose->heading % 2 ? 2 * maze->turn_cost : maze->turn_cost;
    *pose = (mb_pose){next, move};
    return cost;
}

static inline mb_cost mb_ice_move(const mb_maze *maze, mb_pose *pose, mb_direction move)
{
    mb_cost distance = 0;
    for (mb_tile ahead; (ahead = mb_tile_at(&maze->grid, mb_step(pose->at, move))) != MB_WALL;) {
        pose->at = mb_step(pose->at, move);
        distance++;
        if (ahead == MB_ROUGH || mb_cell_at(&maze->grid, pose->at) == maze->goal)
            break;
    }
    return distance > 0 ? MB_ICE_MOVE + distance : 0;
}

static inline bool mb_may_enter(const mb_grid *grid, mb_point from, mb_point to)
{
    const mb_tile tile = mb_tile_at(grid, to);
    return tile != MB_WALL && (tile != MB_WATER || mb_tile_at(grid, from) == MB_WATER);
}

static inline mb_cost mb_grid4_move(const mb_maze *maze, mb_pose *pose, mb_direction move)
{
    const mb_point next = mb_step(pose->at, move);
    if (!mb_may_enter(&maze->grid, pose->at, next))
        return 0;
    pose->at = next;
    return 1;
}

static inline mb_cost mb_octile_move(const mb_maze *maze, mb_pose *pose, mb_direction move)
{
    const mb_point at = pose->at, next = mb_step(at, move);
    const bool is_diagonal = next.x != at.x && next.y != at.y;
    if (!mb_may_enter(&maze->grid, at, next))
        return 0;
    if (is_diagonal && !(mb_may_enter(&maze->grid, at, (mb_point){next.x, at.y}) &&
                         mb_may_enter(&maze->grid, at, (mb_point){at.x, next.y})))
        return 0;
    pose->at = next;
    return is_diagonal ? MB_OCTILE_DIAGONAL : MB_OCTILE_STRAIGHT;
}

typedef struct mb_outcome {
    mb_pose pose;
    mb_cost cost;
} mb_outcome;

/* Tries every move from a pose. Fills at most 8 outcomes, of the legal ones, and counts them. */
size_t mb_legal_moves(const mb_maze *maze, mb_pose from, mb_outcome *outcomes);

#endif
