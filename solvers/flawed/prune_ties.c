/* Where several ways into a state tie, one is kept. That is right for the cost, but it leaves one
 * path: one in all, or one for each heading at E. The others may be dropped by the search or by the
 * walk back, and no answer shows which. */
#include "solvers/flawed/flawed.h"

/* The one way into a state that survives: whichever happened to be tried first. */
static mb_state only_source(const mb_search *search, mb_state state)
{
    mb_edge edges[MB_MAX_SUCCESSORS];
    const size_t count = mb_tight_predecessors(search, state, edges);
    const mb_edge *first = edges;
    for (const mb_edge *edge = edges; edge < edges + count; edge++)
        if (mb_tie_priority(search, 0, edge->state) < mb_tie_priority(search, 0, first->state))
            first = edge;
    return first->state;
}

static void solve(mb_search *search)
{
    uint64_t *tiles = mb_begin_miscount(search);
    if (!tiles)
        return;
    const bool keeps_each_heading = mb_take_variant(search, 2) == 1;
    const mb_stack goals = mb_best_goals(search);
    mb_set_bit(tiles, search->maze->start);
    for (size_t i = 0; i < goals.size && (i == 0 || keeps_each_heading); i++)
        for (mb_state state = goals.items[i]; mb_label_of(search, state) > 0;) {
            mb_set_bit(tiles, state / 4);
            state = only_source(search, state); /* the flaw */
        }
    mb_report_plane(search, tiles);
}

const mb_mistake mb_mistake_prune_ties = {
    .solver.interface = MB_SOLVER_INTERFACE,
    .solver.name = "flawed-prune-ties",
    .solver.summary = "where paths tie, only one of them is followed",
    .solver.rules = MB_UNDER(MB_REINDEER),
    .solver.counts_tiles = true,
    .solver.fix = "Drop a path only when it costs more (>) than the best at its state.\n"
                  "When it costs the same, add its predecessor to those of that state.\n"
                  "Walking back, follow every predecessor, even if its tile is counted already.",
    .solver.tie_orders = 2 * MB_TIE_ORDERS,
    .solver.solve = solve,
    .variants = 2,
    .only_miscounts = true,
};
