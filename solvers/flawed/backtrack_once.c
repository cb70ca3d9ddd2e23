/* The walk back from the end uses the set of counted tiles as its visited set. Where two best paths
 * cross a tile with different headings, only the first to get there is followed further. */
#include "solvers/flawed/flawed.h"

static void solve(mb_search *search)
{
    uint64_t *tiles = mb_begin_miscount(search);
    if (!tiles)
        return;
    const bool is_breadth_first = mb_take_variant(search, 2) == 1;
    mb_stack work = mb_best_goals(search);
    mb_set_bit(tiles, search->maze->goal);
    for (size_t head = 0; head < work.size;) {
        const mb_state state = is_breadth_first ? work.items[head++] : mb_pop(&work);
        mb_successors before;
        int64_t ranks[MB_MAX_SUCCESSORS];
        before.count = mb_tight_predecessors(search, state, before.edges);
        for (size_t i = 0; i < before.count; i++)
            ranks[i] = mb_heading_rank(search->request.ties % MB_ORDERS_OF_HEADINGS,
                                       before.edges[i].state);
        mb_sort_successors(&before, ranks);
        /* All the ways into a state come from one tile. */
        if (before.count > 0 && mb_claim_bit(tiles, before.edges->state / 4)) /* the flaw */
            for (size_t i = 0; i < before.count; i++)
                mb_push(&work, before.edges[i].state);
    }
    mb_report_plane(search, tiles);
}

const mb_mistake mb_mistake_backtrack_once = {
    .solver.interface = MB_SOLVER_INTERFACE,
    .solver.name = "flawed-backtrack-once",
    .solver.summary = "each tile is followed once, though best paths cross it with two headings",
    .solver.rules = MB_UNDER(MB_REINDEER),
    .solver.counts_tiles = true,
    .solver.fix = "Walking back, mark (row, column, heading) as visited, not the tile.\n"
                  "Two best paths can cross one tile with different headings.",
    .solver.tie_orders = 2 * MB_ORDERS_OF_HEADINGS,
    .solver.solve = solve,
    .variants = 2,
    .only_miscounts = true,
};
