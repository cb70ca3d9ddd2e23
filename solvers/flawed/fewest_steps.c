/* The queue is ordered by the number of steps, and the cost only breaks ties. The answer is then
 * the cost of the cheapest path among the shortest. */
#include "solvers/flawed/flawed.h"

/* Adds the states that are one step from this one, unless fewer steps have settled them. */
static bool step_from(mb_search *search, mb_state state, const uint64_t *settled, mb_stack *found)
{
    const mb_cost cost = mb_label_of(search, state);
    mb_successors next;
    if (!mb_expand(search, state, cost, &next))
        return false;
    for (const mb_edge *edge = next.edges; edge < next.edges + next.count; edge++) {
        if (mb_bit(settled, edge->state)) /* the flaw */
            continue;
        if (mb_label_of(search, edge->state) == MB_INFINITE)
            mb_push(found, edge->state);
        mb_relax(search, edge->state, cost + edge->cost, state);
    }
    return true;
}

static void solve(mb_search *search)
{
    uint64_t *settled = mb_state_bits(search);
    if (!settled || !mb_start_labels(search))
        return;
    mb_stack found = {.arena = search->arena};
    mb_push(&found, mb_start_state(search->maze));
    bool has_arrived = false;
    for (size_t head = 0; !has_arrived && head < found.size;) {
        const size_t layer_end = found.size;
        for (size_t i = head; i < layer_end; i++) {
            mb_set_bit(settled, found.items[i]);
            has_arrived |= mb_is_goal(search->maze, found.items[i]);
        }
        while (!has_arrived && head < layer_end)
            if (!step_from(search, found.items[head++], settled, &found))
                return;
    }
    mb_report_labels(search);
}

const mb_mistake mb_mistake_fewest_steps = {
    .solver.interface = MB_SOLVER_INTERFACE,
    .solver.name = "flawed-fewest-steps",
    .solver.summary = "it seeks the fewest steps, and the cost only breaks ties",
    .solver.rules = MB_UNDER(MB_REINDEER) | MB_UNDER(MB_OTHER_RULES),
    .solver.fix = "Order the queue by the cost, and put nothing before it in a tuple.\n"
                  "A path of more steps may well be cheaper.",
    .solver.solve = solve,
    .only_detours = true,
    .yields = true, /* between the corners of an open grid, it only moves right and down */
};
