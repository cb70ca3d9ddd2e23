#include "solvers/flawed/careless.h"

#include "solvers/queue.h"

double mb_safe_estimate(const mb_maze *maze, mb_state state)
{
    return (double)maze->rules->heuristic(maze, state);
}

static mb_cost estimate(const mb_search *search, const mb_slips *slips, mb_state state)
{
    const double rest = slips->estimate ? slips->weight * slips->estimate(search->maze, state) : 0;
    return (mb_cost)MB_MIN(rest, 0x1p62);
}

/* Whether the state gets this label, and so is queued. */
static bool offer(mb_search *search, const mb_slips *slips, mb_state state, mb_cost cost,
                  mb_state parent)
{
    if (slips->marks_on_push && mb_label_of(search, state) != MB_INFINITE)
        return false;
    if (slips->overwrites)
        search->labels[state].cost = MB_INFINITE;
    return mb_relax(search, state, cost, parent);
}

void mb_careless_search(mb_search *search, mb_slips slips)
{
    const mb_maze *maze = search->maze;
    uint64_t *expanded = mb_state_bits(search);
    if (!expanded || !mb_start_labels(search))
        return;
    mb_heap frontier = {.arena = search->arena};
    mb_heap_push(&frontier, 0, mb_start_state(maze));

    for (bool is_done = false; !is_done && frontier.size > 0;) {
        const mb_heap_entry first = mb_heap_pop(&frontier);
        const mb_state state = first.item;
        const mb_cost cost =
            slips.trusts_queue ? mb_cost_in_priority(first.priority) : mb_label_of(search, state);
        if (mb_is_goal(maze, state))
            break;
        if (!mb_claim_bit(expanded, state))
            continue;
        mb_successors next;
        if (!mb_expand(search, state, cost, &next))
            return;
        mb_order_ties(search, state, &next);
        for (const mb_edge *edge = next.edges; !is_done && edge < next.edges + next.count; edge++) {
            const mb_cost total = cost + edge->cost;
            if ((!slips.reopens && mb_bit(expanded, edge->state)) ||
                !offer(search, &slips, edge->state, total, state))
                continue;
            mb_clear_bit(expanded, edge->state);
            mb_heap_push(
                &frontier,
                mb_tie_priority(search, total + estimate(search, &slips, edge->state), edge->state),
                edge->state);
            is_done = slips.stops_on_push && mb_is_goal(maze, edge->state);
        }
    }
    mb_report_labels(search);
}

void mb_careless_sweep(mb_search *search, mb_slips slips)
{
    if (!mb_start_labels(search))
        return;
    mb_queue queue = {.arena = search->arena};
    mb_enqueue(&queue, mb_start_state(search->maze));

    for (bool has_arrived = mb_is_goal(search->maze, mb_start_state(search->maze));
         !has_arrived && queue.size > 0;) {
        const mb_state state = (mb_state)mb_dequeue(&queue);
        const mb_cost cost = mb_label_of(search, state);
        mb_successors next;
        if (!mb_expand(search, state, cost, &next))
            return;
        mb_order_ties(search, state, &next);
        for (const mb_edge *edge = next.edges; edge < next.edges + next.count; edge++)
            if ((!slips.marks_on_push || mb_label_of(search, edge->state) == MB_INFINITE) &&
                mb_relax(search, edge->state, cost + edge->cost, state)) {
                mb_enqueue(&queue, edge->state);
                has_arrived |= mb_is_goal(search->maze, edge->state);
            }
    }
    mb_report_labels(search);
}
