/* The search keeps a cost for each state, but its predecessors, or its sets of tiles, for each
 * tile. A path that leaves a tile then inherits the ways in of other headings there. */
#include "solvers/flawed/flawed.h"

/* Whose ways in a state inherits. */
typedef enum merger {
    ALL_HEADINGS,  /* predecessors are gathered by tile, and walked back at the end */
    CHEAPEST,      /* only those that give the tile's least cost are kept */
    EARLIER,       /* sets are carried forward, so they hold what has arrived so far */
    WITHIN_A_TURN, /* a tolerance of one turn stands in for the heading */
    MERGERS
} merger;

static bool inherits(const mb_search *search, merger variant, mb_state state, mb_state other)
{
    const mb_cost label = mb_label_of(search, other), least = mb_least_label(search, state / 4);
    const mb_cost most[] = {[ALL_HEADINGS] = search->result.cost,
                            [CHEAPEST] = least,
                            [EARLIER] = mb_label_of(search, state),
                            [WITHIN_A_TURN] = least + search->maze->turn_cost};
    return label <= most[variant];
}

static void push_sources(mb_search *search, mb_state state, uint64_t *seen, mb_stack *work)
{
    mb_edge edges[MB_MAX_SUCCESSORS];
    const size_t count = mb_tight_predecessors(search, state, edges);
    for (size_t i = 0; i < count; i++)
        if (mb_claim_bit(seen, edges[i].state))
            mb_push(work, edges[i].state);
}

static void miscount(mb_search *search)
{
    const merger variant = mb_take_variant(search, MERGERS);
    uint64_t *tiles = mb_begin_miscount(search), *seen = mb_state_bits(search);
    if (!tiles || !seen)
        return;
    for (mb_stack work = mb_best_goals(search); work.size > 0;) {
        const mb_state state = mb_pop(&work);
        mb_set_bit(tiles, state / 4);
        for (mb_state other = state / 4 * 4; other < state / 4 * 4 + 4; other++)
            if (inherits(search, variant, state, other)) /* the flaw */
                push_sources(search, other, seen, &work);
    }
    mb_report_plane(search, tiles);
}

static void solve(mb_search *search)
{
    mb_with_either_turning(search, miscount);
}

const mb_mistake mb_mistake_merge_by_tile = {
    .solver.interface = MB_SOLVER_INTERFACE,
    .solver.name = "flawed-merge-by-tile",
    .solver.summary = "paths are merged by tile, whatever their heading",
    .solver.rules = MB_UNDER(MB_REINDEER),
    .solver.counts_tiles = true,
    .solver.fix = "Keep predecessors, or sets of tiles, for each (row, column, heading).\n"
                  "Turn states into tiles only at the very end, when you count them.",
    .solver.tie_orders = MB_WAYS_TO_TURN * MERGERS,
    .solver.solve = solve,
    .variants = MB_WAYS_TO_TURN * MERGERS,
    .only_miscounts = true,
};
