/* A search from both ends stops where the two first meet. That state is near both ends, but a best
 * path need not pass through it: the search must go on until the two frontiers together cost as
 * much as the best path found. */
#include "solvers/flawed/flawed.h"

typedef enum meeting_test {
    ON_TOUCH,       /* a neighbour has a label from the other end */
    ON_POP,         /* the state that leaves the queue has one */
    ON_BOTH_POPPED, /* it has left the other queue too */
    MEETING_TESTS
} meeting_test;

typedef struct side {
    mb_maze towards; /* whose goal is the other end */
    mb_edge_lister *neighbours;
    mb_state base; /* its labels are those from here on */
    mb_heap frontier;
    uint64_t *expanded;
} side;

typedef struct two_ended {
    mb_search *search;
    side sides[2];
    bool is_astar;
    meeting_test test;
    mb_edge *edges;
} two_ended;

static void offer(two_ended *both, side *own, mb_state state, mb_cost cost, mb_state parent)
{
    if (mb_bit(own->expanded, state) || !mb_relax(both->search, own->base + state, cost, parent))
        return;
    const mb_cost rest = both->is_astar ? own->towards.rules->heuristic(&own->towards, state) : 0;
    mb_heap_push(&own->frontier, mb_tie_priority(both->search, cost + rest, state), state);
}

static bool has_reached(const two_ended *both, const side *own, mb_state state)
{
    return mb_label_of(both->search, own->base + state) != MB_INFINITE;
}

/* Expands one state. Returns where the two sides have met, or 0, which is in the margin. */
static mb_state advance(two_ended *both, side *own, const side *other)
{
    const mb_state state = mb_heap_pop(&own->frontier).item;
    const mb_cost cost = mb_label_of(both->search, own->base + state);
    const bool is_other_end = mb_label_of(both->search, other->base + state) == 0;
    if (is_other_end || (both->test == ON_BOTH_POPPED ? mb_bit(other->expanded, state)
                                                      : has_reached(both, other, state)))
        return state; /* the flaw */
    if (!mb_claim_bit(own->expanded, state))
        return 0;
    const size_t count = own->neighbours(both->search->maze, state, both->edges);
    const size_t first = count > 1 ? both->search->request.ties % (uint32_t)count : 0;
    for (size_t i = first; i < first + count; i++) {
        const mb_edge edge = both->edges[i < count ? i : i - count];
        offer(both, own, edge.state, cost + edge.cost, state);
        if (both->test == ON_TOUCH && has_reached(both, other, edge.state))
            return edge.state; /* the flaw */
    }
    return 0;
}

static void search_from_both_ends(mb_search *search)
{
    const mb_maze *maze = search->maze;
    const mb_state states = (mb_state)mb_state_count(maze), start = mb_start_state(maze);
    two_ended both = {
        search,
        {{*maze, maze->rules->successors, 0, {search->arena}, mb_state_bits(search)},
         {*maze, maze->rules->predecessors, states, {search->arena}, mb_state_bits(search)}},
        .edges = mb_allocate(search->arena, mb_max_predecessors(maze), sizeof(mb_edge))};
    both.is_astar = mb_take_variant(search, 2) == 0;
    both.test = mb_take_variant(search, MEETING_TESTS);
    const bool takes_turns = mb_take_variant(search, 2) == 0; /* or else the cheaper side goes */
    side *forward = &both.sides[0], *backward = &both.sides[1];
    if (search->arena->exhausted || !mb_open_labels(search, 2 * (size_t)states))
        return;
    backward->towards.goal = maze->start;
    offer(&both, forward, start, 0, start);
    const mb_state_range candidates = mb_goal_candidates(maze);
    for (mb_state goal = candidates.first; goal < candidates.end; goal++)
        if (mb_is_goal(maze, goal))
            offer(&both, backward, goal, 0, goal);

    mb_state meeting = 0;
    for (size_t turn = 0; !meeting && forward->frontier.size > 0 && backward->frontier.size > 0;
         turn++) {
        const size_t own = takes_turns ? turn % 2
                                       : backward->frontier.entries->priority <
                                             forward->frontier.entries->priority;
        meeting = advance(&both, &both.sides[own], &both.sides[1 - own]);
        if (!mb_count_work(search, 1))
            return;
    }
    if (meeting)
        mb_report_meeting(search, meeting, states);
}

static void solve(mb_search *search)
{
    mb_with_either_turning(search, search_from_both_ends);
}

const mb_mistake mb_mistake_first_meeting = {
    .solver.interface = MB_SOLVER_INTERFACE,
    .solver.name = "flawed-first-meeting",
    .solver.summary = "a search from both ends stops at the first meeting",
    .solver.rules = MB_UNDER_ANY_RULES,
    .solver.fix = "Keep the cheapest path through any state that both sides have reached.\n"
                  "Stop only when the two queues' least costs add up to as much as that.",
    .solver.tie_orders = MB_WAYS_TO_TURN * 2 * MEETING_TESTS * 2 * 12,
    .solver.solve = solve,
    .variants = MB_WAYS_TO_TURN * 2 * MEETING_TESTS * 2,
    .only_detours = true,
    .is_repeat = mb_repeats_turning,
};
