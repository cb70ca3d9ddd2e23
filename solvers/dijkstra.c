/* Dijkstra's algorithm on an array heap.
 *
 * Each state has a label: the cost of the best path to it found so far. The frontier holds the
 * states whose edges have yet to be tried. No edge is negative, so nothing can improve on the
 * cheapest state in the frontier: its label is final. Take it out, and try its edges.
 *
 * When the goal comes out, every cheaper state has been expanded. So every state on every best path
 * has its final label, which is what counting tiles needs.
 *
 * E. W. Dijkstra, "A note on two problems in connexion with graphs", 1959. */
#include "solvers/algorithms.h"

bool mb_dijkstra_labels(mb_search *search)
{
    if (!mb_start_labels(search))
        return false;
    mb_heap frontier = {.arena = search->arena};
    mb_heap_push(&frontier, 0, mb_start_state(search->maze));

    while (frontier.size > 0) {
        mb_note_frontier(search, frontier.size);
        const mb_heap_entry cheapest = mb_heap_pop(&frontier);
        const mb_state state = cheapest.item;
        const mb_cost cost = cheapest.priority;
        if (cost > mb_label_of(search, state))
            continue; /* a better path to it came out earlier */
        if (mb_is_goal(search->maze, state))
            break;

        mb_successors next;
        if (!mb_expand(search, state, cost, &next))
            return false;
        for (const mb_edge *edge = next.edges; edge < next.edges + next.count; edge++)
            if (mb_relax(search, edge->state, cost + edge->cost, state))
                mb_heap_push(&frontier, cost + edge->cost, edge->state);
    }
    return true;
}

void mb_dijkstra(mb_search *search)
{
    if (mb_dijkstra_labels(search))
        mb_report_labels(search);
}

const mb_solver mb_solver_dijkstra = {
    .interface = MB_SOLVER_INTERFACE,
    .name = "dijkstra",
    .summary = "Dijkstra on an array heap",
    .rules = MB_UNDER_ANY_RULES,
    .counts_tiles = true,
    .solve = mb_dijkstra,
};
