/* Breadth-first search that keeps the first path to each state. That path has the fewest moves, but
 * among those it need not be the cheapest: on ice the moves come out right and the distance wrong.
 */
#include "solvers/flawed/flawed.h"
#include "solvers/queue.h"

static void search_by_moves(mb_search *search)
{
    if (!mb_start_labels(search))
        return;
    mb_queue queue = {.arena = search->arena};
    mb_enqueue(&queue, mb_start_state(search->maze));

    while (queue.size > 0 && mb_label_of(search, mb_best_goal(search)) == MB_INFINITE) {
        const mb_state state = (mb_state)mb_dequeue(&queue);
        const mb_cost cost = mb_label_of(search, state);
        mb_successors next;
        if (!mb_expand(search, state, cost, &next))
            return;
        mb_order_ties(search, state, &next);
        for (const mb_edge *edge = next.edges; edge < next.edges + next.count; edge++)
            if (mb_label_of(search, edge->state) == MB_INFINITE) { /* the flaw */
                mb_relax(search, edge->state, cost + edge->cost, state);
                mb_enqueue(&queue, edge->state);
            }
    }
    mb_report_labels(search);
}

static void solve(mb_search *search)
{
    mb_with_either_turning(search, search_by_moves);
}

const mb_mistake mb_mistake_first_arrival = {
    .solver.interface = MB_SOLVER_INTERFACE,
    .solver.name = "flawed-first-arrival",
    .solver.summary = "breadth-first search keeps the first path to each state",
    .solver.rules = MB_UNDER_ALL_RULES & ~MB_UNDER(MB_GRID4),
    .solver.fix =
        "Keep the best cost at each state, and queue the state again when that improves.\n"
        "The first path found has the fewest moves, but not always the least cost.",
    .solver.tie_orders = MB_WAYS_TO_TURN * MB_TIE_ORDERS,
    .solver.solve = solve,
    .forms = MB_WAYS_TO_TURN,
};
