/* A*: Dijkstra's algorithm, with the frontier ordered by cost so far plus an estimate of the cost
 * still to come. The rules' heuristic is consistent (it falls by no more than an edge's cost along
 * any edge), so a state's label is final when it comes out, as before, but states that lead away
 * from the goal never come out.
 *
 * Hart, Nilsson and Raphael, "A formal basis for the heuristic determination of minimum cost
 * paths", 1968. */
#include "solvers/algorithms.h"

void mb_astar(mb_search *search)
{
    const mb_maze *maze = search->maze;
    if (!mb_start_labels(search))
        return;
    mb_heap frontier = {.arena = search->arena};
    mb_heap_push(&frontier, 0, mb_start_state(maze));
    mb_cost best = MB_INFINITE;

    while (frontier.size > 0) {
        mb_note_frontier(search, frontier.size);
        const mb_heap_entry first = mb_heap_pop(&frontier);
        const mb_state state = first.item;
        const mb_cost cost = mb_label_of(search, state);
        if (first.priority > best)
            break;
        if (first.priority > cost + maze->rules->heuristic(maze, state))
            continue; /* a better path to it came out earlier */
        if (mb_is_goal(maze, state)) {
            best = cost;
            if (search->request.want_tiles)
                continue; /* paths that tie may still be in the frontier */
            break;
        }

        mb_successors next;
        if (!mb_expand(search, state, cost, &next))
            return;
        for (const mb_edge *edge = next.edges; edge < next.edges + next.count; edge++) {
            const mb_cost total = cost + edge->cost;
            if (mb_relax(search, edge->state, total, state))
                mb_heap_push(&frontier, total + maze->rules->heuristic(maze, edge->state),
                             edge->state);
        }
    }
    mb_report_labels(search);
}

const mb_solver mb_solver_astar = {
    .interface = MB_SOLVER_INTERFACE,
    .name = "astar",
    .summary = "A* on the same heap, with a consistent heuristic",
    .rules = MB_UNDER_ANY_RULES,
    .counts_tiles = true,
    .solve = mb_astar,
};
