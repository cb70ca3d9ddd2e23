/* The visited set holds tiles, not states. The cheapest arrival at a tile then shuts out one that
 * is a little dearer but already faces the right way, and would have won a turn later.
 *
 * Programs test a tile as it leaves the queue or as it enters, and some let equal costs through.
 * Each way gives its own wrong answers, and `ties` chooses among them. */
#include "solvers/flawed/flawed.h"

static void solve(mb_search *search)
{
    const mb_maze *maze = search->maze;
    const bool keeps_ties = search->request.ties % 3 == 2;
    const bool checks_on_entry = search->request.ties % 3 == 1;
    uint64_t *visited = mb_grid_plane(&maze->grid, search->arena);
    if (!visited || !mb_start_labels(search))
        return;
    mb_heap frontier = {.arena = search->arena};
    mb_heap_push(&frontier, 0, mb_start_state(maze));

    while (frontier.size > 0) {
        const mb_state state = mb_heap_pop(&frontier).item;
        const mb_cost cost = mb_label_of(search, state);
        if (mb_is_goal(maze, state))
            break;
        const bool is_first = mb_claim_bit(visited, state / 4); /* the flaw */
        if (!is_first && !(keeps_ties && cost == mb_least_label(search, state / 4)))
            continue;
        mb_successors next;
        if (!mb_expand(search, state, cost, &next))
            return;
        for (const mb_edge *edge = next.edges; edge < next.edges + next.count; edge++) {
            const mb_cost total = cost + edge->cost;
            if (checks_on_entry && total >= mb_least_label(search, edge->state / 4))
                continue;
            if (mb_relax(search, edge->state, total, state))
                mb_heap_push(&frontier, mb_tie_priority(search, total, edge->state), edge->state);
        }
    }
    mb_report_labels(search);
}

const mb_solver mb_solver_flawed_no_heading = {
    .interface = MB_SOLVER_INTERFACE,
    .name = "flawed-no-heading",
    .summary = "the visited set ignores the heading",
    .rules = MB_UNDER(MB_REINDEER),
    .counts_tiles = true,
    .fix = "Key the visited set and the table of best costs by (row, column, heading).\n"
           "A dearer arrival at a tile can still win if it faces the right way.",
    .tie_orders = 48,
    .solve = solve,
};
