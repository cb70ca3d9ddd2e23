/* A solver plugin to start from. Build and try it with:
 *
 *     cc -O2 -shared -fPIC -Ibuild/include examples/plugin.c -o mine.so
 *     build/mazebench check --plugin mine.so --solvers mine
 *
 * This one is Dijkstra's algorithm. It knows only the state graph, so it works under any rules. */
#include <mazebench.h>

static void solve(mb_search *search)
{
    const mb_maze *maze = search->maze;
    if (!mb_start_labels(search)) /* a cost and a parent for each state */
        return;
    mb_heap frontier = {.arena = search->arena}; /* arena memory is freed for you */
    mb_heap_push(&frontier, 0, mb_start_state(maze));

    while (frontier.size > 0) {
        const mb_heap_entry cheapest = mb_heap_pop(&frontier);
        const mb_state state = cheapest.item;
        const mb_cost cost = cheapest.priority;
        if (cost > mb_label_of(search, state))
            continue;
        if (mb_is_goal(maze, state))
            break;

        mb_successors next;
        if (!mb_expand(search, state, cost, &next))
            return; /* out of time or memory */
        for (const mb_edge *edge = next.edges; edge < next.edges + next.count; edge++)
            if (mb_relax(search, edge->state, cost + edge->cost, state))
                mb_heap_push(&frontier, cost + edge->cost, edge->state);
    }
    /* Without labels, call mb_report_cost() and mb_report_states(). For "no path", call nothing. */
    mb_report_labels(search);
}

static const mb_solver mine = {
    .interface = MB_SOLVER_INTERFACE,
    .name = "mine",
    .summary = "my own solver",
    .rules = MB_UNDER_ANY_RULES, /* or MB_UNDER(MB_OCTILE), and so on */
    .counts_tiles = true,        /* mb_report_labels() does */
    .solve = solve,              /* see mb_solver for prepare, release and bound */
};

MB_PLUGIN(&mine);
