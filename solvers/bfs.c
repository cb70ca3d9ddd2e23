/* Breadth-first search with one table of labels shared by all paths. Where moves differ in cost,
 * the first arrival at a state need not be the best, so a state is queued again whenever its label
 * improves (Moore's algorithm). The search ends when nothing cheaper than the goal is left. */
#include "solvers/queue.h"
#include "solvers/search.h"

/* A queued item holds the low half of its cost too. If that is no longer the state's label, a
 * better item is further back; if it matches by chance, the state is merely expanded twice. */
static uint64_t item(mb_state state, mb_cost cost)
{
    return cost << 32 | state;
}

static void solve(mb_search *search)
{
    if (!mb_start_labels(search))
        return;
    mb_queue queue = {.arena = search->arena};
    const mb_state start = mb_start_state(search->maze);
    mb_enqueue(&queue, item(start, 0));
    mb_cost best = mb_is_goal(search->maze, start) ? 0 : MB_INFINITE;

    while (queue.size > 0) {
        mb_note_frontier(search, queue.size);
        const uint64_t front = mb_dequeue(&queue);
        const mb_state state = (mb_state)front;
        const mb_cost cost = mb_label_of(search, state);
        if (front != item(state, cost) || cost >= best)
            continue;

        mb_successors next;
        if (!mb_expand(search, state, cost, &next))
            return;
        for (const mb_edge *edge = next.edges; edge < next.edges + next.count; edge++) {
            const mb_cost total = cost + edge->cost;
            if (!mb_relax(search, edge->state, total, state))
                continue;
            mb_enqueue(&queue, item(edge->state, total));
            if (mb_is_goal(search->maze, edge->state) && total < best)
                best = total;
        }
    }
    mb_report_labels(search);
}

const mb_solver mb_solver_bfs = {
    .interface = MB_SOLVER_INTERFACE,
    .name = "bfs",
    .summary = "breadth-first with one shared table; a state is queued again when it improves",
    .rules = MB_UNDER_ANY_RULES,
    .counts_tiles = true,
    .solve = solve,
};
