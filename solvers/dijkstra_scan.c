/* Dijkstra's algorithm without a heap: the frontier is a plain list, and each step scans all of it
 * for the cheapest state. It expands what `dijkstra` does, but pays a scan for each. */
#include "solvers/search.h"
#include "solvers/stack.h"

static mb_state take_cheapest(const mb_search *search, mb_stack *frontier)
{
    size_t cheapest = 0;
    mb_cost least = MB_INFINITE;
    for (size_t i = 0; i < frontier->size; i++)
        if (mb_label_of(search, frontier->items[i]) < least) {
            least = mb_label_of(search, frontier->items[i]);
            cheapest = i;
        }
    const mb_state state = frontier->items[cheapest];
    frontier->items[cheapest] = mb_pop(frontier);
    return state;
}

static void solve(mb_search *search)
{
    if (!mb_start_labels(search))
        return;
    mb_stack frontier = {.arena = search->arena};
    mb_push(&frontier, mb_start_state(search->maze));

    while (frontier.size > 0) {
        mb_note_frontier(search, frontier.size);
        const mb_state state = take_cheapest(search, &frontier);
        const mb_cost cost = mb_label_of(search, state);
        if (mb_is_goal(search->maze, state))
            break;

        mb_successors next;
        if (!mb_expand(search, state, cost, &next))
            return;
        for (const mb_edge *edge = next.edges; edge < next.edges + next.count; edge++) {
            if (mb_label_of(search, edge->state) == MB_INFINITE)
                mb_push(&frontier, edge->state);
            mb_relax(search, edge->state, cost + edge->cost, state);
        }
    }
    mb_report_labels(search);
}

const mb_solver mb_solver_dijkstra_scan = {
    .interface = MB_SOLVER_INTERFACE,
    .name = "dijkstra-scan",
    .summary = "Dijkstra, scanning a list for the minimum",
    .rules = MB_UNDER_ANY_RULES,
    .counts_tiles = true,
    .is_slow = true,
    .solve = solve,
};
