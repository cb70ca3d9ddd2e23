/* Weighted A*: the estimate counts one and a half times, so the search is greedier and expands far
 * fewer states. Its path may cost up to one and a half times the best. With a consistent heuristic
 * that bound holds even though no state is expanded twice.
 *
 * I. Pohl, "Heuristic search viewed as path finding in a graph", 1970. */
#include "solvers/search.h"

static void solve(mb_search *search)
{
    const mb_maze *maze = search->maze;
    /* A label on `closed + state` marks the state as expanded. */
    const mb_state start = mb_start_state(maze), closed = (mb_state)mb_state_count(maze);
    if (!mb_open_labels(search, 2 * (size_t)closed))
        return;
    mb_relax(search, start, 0, start);
    mb_heap frontier = {.arena = search->arena};
    mb_heap_push(&frontier, 0, start);

    while (frontier.size > 0) {
        mb_note_frontier(search, frontier.size);
        const mb_state state = mb_heap_pop(&frontier).item;
        const mb_cost cost = mb_label_of(search, state);
        if (mb_is_goal(maze, state))
            break;
        if (!mb_relax(search, closed + state, 0, state))
            continue;

        mb_successors next;
        if (!mb_expand(search, state, cost, &next))
            return;
        for (const mb_edge *edge = next.edges; edge < next.edges + next.count; edge++) {
            const mb_cost total = cost + edge->cost;
            if (mb_label_of(search, closed + edge->state) == MB_INFINITE &&
                mb_relax(search, edge->state, total, state))
                mb_heap_push(&frontier, total + maze->rules->heuristic(maze, edge->state) * 3 / 2,
                             edge->state);
        }
    }
    mb_report_labels(search);
}

const mb_solver mb_solver_astar_weighted = {
    .interface = MB_SOLVER_INTERFACE,
    .name = "astar-weighted",
    .summary = "A* with the heuristic weighted by 1.5, and a cost within 1.5 times the best",
    .rules = MB_UNDER_ANY_RULES,
    .bound = 1.5,
    .solve = solve,
};
