#include "harness/answer/route.h"

#include "maze/graph.h"

route route_of(mb_arena *arena, const mb_maze *maze, mb_path path)
{
    const mb_ruleset *rules = mb_ruleset_of(maze->rules);
    route made = {0};
    mb_pose pose = mb_start_pose(maze);
    const mb_graph *graph = mb_graph_of(maze);
    bool was_before_start = graph && pose.heading < graph->first_real;
    PUSH(arena, made, pose.at);
    for (size_t i = 0;
         i < path.length && mb_try_move(rules, maze, &pose, path.moves[i]) != MB_INFINITE; i++) {
        if (was_before_start)
            made.count = 0;
        PUSH(arena, made, pose.at);
        was_before_start = graph && pose.heading < graph->first_real;
    }
    return made;
}

route best_route(mb_arena *arena, const mb_maze *maze, const mb_proof *proof, mb_path like)
{
    mb_path best;
    return mb_proof_path(proof, like, arena, &best) ? route_of(arena, maze, best) : (route){0};
}
