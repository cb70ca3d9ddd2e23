/* The general search: Dijkstra's algorithm backwards from the goal, without a heap.
 *
 * An edge costs a step or a turn. States are settled in order of cost, so the offers made by each
 * kind of edge come in order too, and a plain queue for each kind keeps them sorted. The cheapest
 * offer of all is at the front of one of the two. */
#include "solvers/fast/reindeer.h"
#include "solvers/queue.h"

/* An offer holds its cost modulo 2^32, as none is more than one edge above the current cost. */
static uint64_t offer(uint32_t place, uint32_t axis, mb_cost cost)
{
    return cost << 32 | (2 * place + axis);
}

static uint32_t excess_of_front(const mb_queue *queue, mb_cost cost)
{
    return queue->size > 0 ? (uint32_t)((mb_queue_front(queue) >> 32) - cost) : UINT32_MAX;
}

typedef struct sweep {
    const mb_board *board;
    mb_queue steps, turns;
    uint32_t start;
    mb_cost cost, best;
} sweep;

MB_ALWAYS_INLINE void settle(sweep *all, uint32_t place, uint32_t axis)
{
    const mb_board *board = all->board;
    const mb_cost stepped = all->cost + board->step_cost;
    mb_set_label(board, place, axis, (uint32_t)all->cost);
#pragma GCC unroll 2
    for (uint32_t direction = axis; direction < 4; direction += 2) {
        uint32_t next = place;
        if (!mb_follow_link(board, &next, direction))
            continue;
        if (next == all->start)
            all->best = MB_MIN(all->best, stepped + mb_first_turn_cost(board, direction ^ 2));
        else if (!mb_has_label(board, next, axis))
            mb_enqueue(&all->steps, offer(next, axis, stepped));
    }
    uint32_t ahead = place, behind = place;
    if ((mb_follow_link(board, &ahead, 1 - axis) | mb_follow_link(board, &behind, 3 - axis)) &
        !mb_has_label(board, place, 1 - axis))
        mb_enqueue(&all->turns, offer(place, 1 - axis, all->cost + board->turn_cost));
}

mb_cost mb_two_queue_search(const mb_board *board)
{
    mb_search *search = board->search;
    sweep all = {.board = board,
                 .steps = {.arena = search->arena},
                 .turns = {.arena = search->arena},
                 .start = mb_node_place(board, board->start),
                 .best = MB_INFINITE};
    for (uint32_t axis = 0; axis < 2; axis++)
        mb_enqueue(&all.steps, offer(mb_node_place(board, board->goal), axis, 0));

    while (all.steps.size + all.turns.size > 0) {
        const uint32_t by_step = excess_of_front(&all.steps, all.cost);
        const uint32_t by_turn = excess_of_front(&all.turns, all.cost);
        const uint32_t state = (uint32_t)mb_dequeue(by_step <= by_turn ? &all.steps : &all.turns);
        all.cost += MB_MIN(by_step, by_turn);
        search->result.counters.relaxed++;
        if (all.cost >= all.best)
            break;
        if (mb_has_label(board, state / 2, state % 2))
            continue;
        if (!mb_count_work(search, 1))
            return MB_INFINITE;
        mb_note_frontier(search, all.steps.size + all.turns.size);
        if (state % 2 == MB_ACROSS)
            settle(&all, state / 2, MB_ACROSS);
        else
            settle(&all, state / 2, MB_DOWN);
    }
    return all.best;
}
