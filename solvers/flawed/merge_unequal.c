/* A way into a state is added to its predecessors although it is not among the cheapest, so the
 * count takes in paths that are not best. */
#include "solvers/flawed/flawed.h"

typedef enum admission {
    NOT_CLEARED,   /* a way that was the best so far stays when a better one is found */
    UNTIL_POPPED,  /* every way that is found before the state leaves the queue */
    UNTIL_THE_END, /* every way that is found at all */
    ADMISSIONS
} admission;

/* Whether a cheaper way into the same state was found earlier. States are expanded by cost. */
static bool was_beaten(const mb_search *search, const mb_successors *ways, const mb_edge *way)
{
    const mb_cost label = mb_label_of(search, way->state);
    for (const mb_edge *other = ways->edges; other < ways->edges + ways->count; other++) {
        const mb_cost earlier = mb_label_of(search, other->state);
        if (earlier <= label && earlier + other->cost < label + way->cost)
            return true;
    }
    return false;
}

static bool is_admitted(const mb_search *search, admission variant, mb_state state,
                        const mb_successors *ways, const mb_edge *way)
{
    const mb_cost label = mb_label_of(search, way->state);
    if (variant == UNTIL_THE_END)
        return label < search->result.cost;
    return label <= mb_label_of(search, state) &&
           (variant == UNTIL_POPPED || !was_beaten(search, ways, way));
}

static void miscount(mb_search *search)
{
    const admission variant = mb_take_variant(search, ADMISSIONS);
    uint64_t *tiles = mb_begin_miscount(search), *seen = mb_state_bits(search);
    if (!tiles || !seen)
        return;
    for (mb_stack work = mb_best_goals(search); work.size > 0;) {
        const mb_state state = mb_pop(&work);
        mb_set_bit(tiles, state / 4);
        mb_successors ways;
        ways.count = search->maze->rules->predecessors(search->maze, state, ways.edges);
        for (const mb_edge *way = ways.edges; way < ways.edges + ways.count; way++)
            if (is_admitted(search, variant, state, &ways, way) && /* the flaw */
                mb_claim_bit(seen, way->state))
                mb_push(&work, way->state);
    }
    mb_report_plane(search, tiles);
}

static void solve(mb_search *search)
{
    mb_with_either_turning(search, miscount);
}

const mb_mistake mb_mistake_merge_unequal = {
    .solver.interface = MB_SOLVER_INTERFACE,
    .solver.name = "flawed-merge-unequal",
    .solver.summary = "paths into a state are merged without comparing their costs",
    .solver.rules = MB_UNDER(MB_REINDEER),
    .solver.counts_tiles = true,
    .solver.fix = "Add a way into a state to those that it has only if it costs the same.\n"
                  "If it costs less, it replaces them all; if more, drop it.",
    .solver.tie_orders = MB_WAYS_TO_TURN * ADMISSIONS,
    .solver.solve = solve,
    .variants = MB_WAYS_TO_TURN * ADMISSIONS,
    .only_miscounts = true,
};
