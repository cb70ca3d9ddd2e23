/* Holds a claim against the rules and a proven answer. */
#include "maze/graph.h"

mb_pose mb_start_pose(const mb_maze *maze)
{
    if (mb_graph_of(maze))
        return mb_pose_of_state(maze, MB_FIRST_STATE);
    return (mb_pose){mb_point_of(&maze->grid, maze->start),
                     maze->rules->heading_bits ? maze->facing : MB_EAST};
}

mb_replay mb_replay_path(const mb_maze *maze, mb_path path)
{
    const mb_ruleset *rules = mb_ruleset_of(maze->rules);
    mb_replay replay = {.end = mb_start_pose(maze)};
    for (; replay.legal_moves < path.length; replay.legal_moves++) {
        const mb_cost cost = mb_try_move(rules, maze, &replay.end, path.moves[replay.legal_moves]);
        if (cost == MB_INFINITE)
            return replay;
        const mb_cost total = mb_after_move(rules->objective, replay.cost, cost);
        replay.cost = total >= replay.cost && total < MB_INFINITE ? total : MB_INFINITE - 1;
    }
    replay.arrives = rules->plain->is_goal ? rules->plain->is_goal(maze, replay.end)
                                           : mb_cell_at(&maze->grid, replay.end.at) == maze->goal;
    return replay;
}

static mb_verdict judge_path(const mb_maze *maze, const mb_claim *claim)
{
    const mb_replay replay = mb_replay_path(maze, claim->path);
    if (replay.legal_moves < claim->path.length)
        return MB_ILLEGAL_MOVE;
    if (!replay.arrives)
        return MB_ENDS_ELSEWHERE;
    return replay.cost == claim->answer.cost ? MB_RIGHT : MB_MISPRICED;
}

static bool is_within_bound(const mb_claim *claim, mb_cost best)
{
    return claim->bound >= MB_NO_BOUND ||
           (claim->bound > 1 && (double)claim->answer.cost <= claim->bound * (double)best);
}

mb_verdict mb_judge(const mb_maze *maze, mb_answer truth, const mb_claim *claim)
{
    const mb_cost cost = claim->answer.cost;
    if (cost == MB_INFINITE)
        return truth.cost == MB_INFINITE ? MB_RIGHT : MB_MISSED_PATH;
    const mb_verdict of_path = claim->has_path ? judge_path(maze, claim) : MB_RIGHT;
    if (of_path != MB_RIGHT)
        return of_path;
    if (truth.cost == MB_INFINITE)
        return MB_INVENTED_PATH;
    if (cost < truth.cost)
        return MB_TOO_CHEAP;
    if (cost > truth.cost && !is_within_bound(claim, truth.cost))
        return MB_TOO_DEAR;
    return claim->has_tiles && claim->answer.tiles != truth.tiles ? MB_WRONG_TILES : MB_RIGHT;
}

const char *mb_verdict_text(mb_verdict verdict)
{
    static const char *const texts[] = {
        [MB_RIGHT] = "the answer is right",
        [MB_ILLEGAL_MOVE] = "the path has an illegal move",
        [MB_ENDS_ELSEWHERE] = "the path does not end on the goal",
        [MB_MISPRICED] = "the path does not cost what is claimed",
        [MB_TOO_DEAR] = "a better path exists",
        [MB_TOO_CHEAP] = "no path is that cheap",
        [MB_MISSED_PATH] = "a path exists",
        [MB_INVENTED_PATH] = "no path exists",
        [MB_WRONG_TILES] = "the tile count is wrong",
    };
    return texts[verdict];
}
