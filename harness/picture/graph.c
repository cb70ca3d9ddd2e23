#include "harness/picture/graph.h"

#include "harness/formats/boards.h"

enum { MOST_STATES = 2000 };

const char *state_text(mb_arena *arena, const mb_maze *maze, mb_state state)
{
    const mb_ruleset *rules = mb_ruleset_of(maze->rules);
    if (mb_is_link(maze, state))
        return state == mb_start_state(maze) ? "the starts" : "more of them";
    const mb_point at = mb_in_world(maze, mb_state_point(maze, state));
    text out = {.arena = arena};
    putf(&out, "%d,%d", at.x, at.y);
    for (size_t i = 0; i < rules->variable_count; i++) {
        const mb_variable *variable = &rules->variables[i];
        const int32_t value = mb_variable_of(maze, state, i);
        if (variable->words)
            putf(&out, " %s", variable->words[value]);
        else
            putf(&out, " %s=%d", variable->name, value);
    }
    return out.bytes;
}

/* For each state on the path, the next one. */
static mb_state *follow(mb_arena *arena, const mb_maze *maze, mb_path path)
{
    const mb_ruleset *rules = mb_ruleset_of(maze->rules);
    mb_state *next = NEW(arena, mb_state, mb_state_count(maze));
    mb_pose pose = mb_start_pose(maze);
    mb_state state = mb_start_state(maze);
    for (size_t i = 0;
         i < path.length && mb_try_move(rules, maze, &pose, path.moves[i]) != MB_INFINITE; i++)
        state = next[state] = mb_state_of_pose(maze, pose);
    return next;
}

static void put_edge(text *out, const mb_maze *maze, mb_state from, mb_edge edge, bool is_bold)
{
    const mb_figures cost = maze->rules->figures(edge.cost);
    putf(out, "    s%u -> s%u [label=\"%.10g\"%s];\n", from, edge.state,
         (double)(uint64_t)(100 * cost.figure[cost.count - 1].real) / 100,
         is_bold ? ", color=\"#0072b2\", penwidth=3" : "");
}

bool put_state_graph(text *out, const mb_maze *maze, mb_path path, mb_error *error)
{
    const bool is_small = area_of(maze) <= (size_t)100 * MOST_STATES;
    LIST(mb_state) states = {0};
    uint64_t *seen = NEW(out->arena, uint64_t, mb_state_count(maze) / 64);
    const mb_state *next = is_small ? follow(out->arena, maze, path) : NULL;
    PUSH(out->arena, states, mb_start_state(maze));
    mb_set_bit(seen, mb_start_state(maze));

    put(out, "digraph maze {\n    rankdir=LR;\n    node [shape=box, style=rounded];\n");
    for (size_t i = 0; i < states.count; i++) {
        if (!next || states.count > MOST_STATES)
            return mb_fail(error, MB_BAD_INPUT,
                           "the state graph is too large to draw: the limit is %d states",
                           MOST_STATES);
        const mb_state state = states.items[i];
        const bool is_goal = mb_is_goal(maze, state);
        putf(out, "    s%u [label=\"%s%s\"%s];\n", state,
             i == 0    ? "S "
             : is_goal ? "E "
                       : "",
             state_text(out->arena, maze, state), i == 0 || is_goal ? ", peripheries=2" : "");
        mb_edge edges[MB_MAX_SUCCESSORS];
        const size_t count = is_goal ? 0 : maze->rules->successors(maze, state, edges);
        for (const mb_edge *edge = edges; edge < edges + count; edge++) {
            put_edge(out, maze, state, *edge, next[state] == edge->state);
            if (mb_claim_bit(seen, edge->state))
                PUSH(out->arena, states, edge->state);
        }
    }
    put(out, "}\n");
    return true;
}
