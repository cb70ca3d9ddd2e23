#include "maze/referee/moves.h"

#include "maze/base/bits.h"

typedef mb_cost mover(const mb_maze *maze, mb_pose *pose, mb_direction move);

MB_ALWAYS_INLINE size_t try_each(const mb_maze *maze, mb_pose from, mb_outcome *outcomes,
                                 mover *move, uint32_t directions)
{
    size_t count = 0;
#pragma GCC unroll 8
    for (uint32_t direction = 0; direction < directions; direction++) {
        mb_pose pose = from;
        const mb_cost cost = move(maze, &pose, direction);
        outcomes[count] = (mb_outcome){pose, cost};
        count += cost > 0;
    }
    return count;
}

static size_t reindeer_moves(const mb_maze *maze, mb_pose from, mb_outcome *outcomes)
{
    return try_each(maze, from, outcomes, mb_reindeer_move, 4);
}

static size_t ice_moves(const mb_maze *maze, mb_pose from, mb_outcome *outcomes)
{
    return try_each(maze, from, outcomes, mb_ice_move, 4);
}

static size_t grid4_moves(const mb_maze *maze, mb_pose from, mb_outcome *outcomes)
{
    return try_each(maze, from, outcomes, mb_grid4_move, 4);
}

static size_t octile_moves(const mb_maze *maze, mb_pose from, mb_outcome *outcomes)
{
    return try_each(maze, from, outcomes, mb_octile_move, 8);
}

static const struct {
    mover *one;
    size_t (*all)(const mb_maze *maze, mb_pose from, mb_outcome *outcomes);
} readings[MB_RULES_COUNT] = {
    [MB_REINDEER] = {mb_reindeer_move, reindeer_moves},
    [MB_ICE] = {mb_ice_move, ice_moves},
    [MB_GRID4] = {mb_grid4_move, grid4_moves},
    [MB_OCTILE] = {mb_octile_move, octile_moves},
};

size_t mb_legal_moves(const mb_maze *maze, mb_pose from, mb_outcome *outcomes)
{
    return readings[maze->rules->id].all(maze, from, outcomes);
}

mb_cost mb_make_move(const mb_maze *maze, mb_pose *pose, uint32_t move)
{
    return move < maze->rules->directions ? readings[maze->rules->id].one(maze, pose, move) : 0;
}

mb_pose mb_start_pose(const mb_maze *maze)
{
    return (mb_pose){mb_point_of(&maze->grid, maze->start),
                     maze->rules->heading_bits ? maze->facing : MB_EAST};
}
