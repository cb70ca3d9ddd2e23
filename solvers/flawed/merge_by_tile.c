/* The search keeps a cost for each state, but its predecessors for each tile. Walking back, it then
 * leaves a tile by the best way into any heading there, whichever heading it came by, and counts
 * too many. Or it keeps only the ways in that give the tile's least cost, and counts others. */
#include "solvers/flawed/flawed.h"
#include "solvers/stack.h"

static void push_sources(mb_search *search, mb_state state, uint64_t *tiles, mb_stack *stack)
{
    mb_edge edges[MB_MAX_SUCCESSORS];
    const size_t count = mb_tight_predecessors(search, state, edges);
    for (size_t i = 0; i < count; i++)
        if (mb_claim_bit(tiles, edges[i].state / 4))
            mb_push(stack, edges[i].state / 4);
}

static void solve(mb_search *search)
{
    uint64_t *tiles = mb_begin_miscount(search);
    if (!tiles)
        return;
    const bool keeps_least = search->request.ties % 2 == 1;
    mb_stack stack = {.arena = search->arena};
    mb_set_bit(tiles, search->maze->goal);
    mb_push(&stack, search->maze->goal);
    while (stack.size > 0) {
        const mb_cell cell = mb_pop(&stack);
        const mb_cost most = keeps_least ? mb_least_label(search, cell) : search->result.cost;
        for (mb_state state = 4 * cell; state < 4 * cell + 4; state++) /* the flaw */
            if (mb_label_of(search, state) <= most)
                push_sources(search, state, tiles, &stack);
    }
    mb_report_plane(search, tiles);
}

const mb_solver mb_solver_flawed_merge_by_tile = {
    .interface = MB_SOLVER_INTERFACE,
    .name = "flawed-merge-by-tile",
    .summary = "paths are merged by tile, whatever their heading",
    .rules = MB_UNDER(MB_REINDEER),
    .counts_tiles = true,
    .fix = "Keep predecessors, or sets of tiles, for each (row, column, heading).\n"
           "Turn states into tiles only at the very end, when you count them.",
    .tie_orders = 2,
    .solve = solve,
};
