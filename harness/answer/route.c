#include "harness/answer/route.h"

bool is_on_link(const mb_maze *maze, mb_pose pose)
{
    return mb_is_link(maze, mb_state_of_pose(maze, pose));
}

route route_of(mb_arena *arena, const mb_maze *maze, mb_path path)
{
    const mb_ruleset *rules = mb_ruleset_of(maze->rules);
    route made = {0};
    mb_pose pose = mb_start_pose(maze);
    for (size_t i = 0;; i++) {
        PUSH(arena, made, pose.at);
        const bool is_dropped = is_on_link(maze, pose);
        if (i == path.length || mb_try_move(rules, maze, &pose, path.moves[i]) == MB_INFINITE)
            break;
        made.count -= is_dropped;
    }
    return made;
}

size_t count_moves(const mb_maze *maze, mb_path path)
{
    const mb_ruleset *rules = mb_ruleset_of(maze->rules);
    mb_pose pose = mb_start_pose(maze);
    size_t rests = !is_on_link(maze, pose);
    for (size_t i = 0;
         i < path.length && mb_try_move(rules, maze, &pose, path.moves[i]) != MB_INFINITE; i++)
        rests += !is_on_link(maze, pose);
    return rests - (rests > 0);
}

route best_route(mb_arena *arena, const mb_maze *maze, const mb_proof *proof, mb_path like)
{
    mb_path best;
    return mb_proof_path(proof, like, arena, &best) ? route_of(arena, maze, best) : (route){0};
}
