/* Finds the fewest turns from the start to every state, up to the goal's.
 *
 * Round 0 floods the straight corridor through the start, on the axis that it faces. Each later
 * round floods, on the other axis, from every node that the round before reached. A state's round
 * is therefore a lower bound on the turns of any path to it (only a bound, as a U-turn at the start
 * goes free).
 *
 * A state's axis tells the parity of its round, and the two states of a node are one round apart.
 * So one more bit, the phase, is enough to recover all rounds while walking from the goal. */
#include "solvers/fast/reindeer.h"

/* Blocks with marked states. A block is listed at most once at a time. */
typedef struct waiting_list {
    uint32_t *blocks;
    uint32_t head, tail;
} waiting_list;

MB_ALWAYS_INLINE void mark(mb_reindeer_block *blocks, uint32_t index, uint32_t axis, uint64_t nodes,
                           waiting_list *list, uint32_t ring_mask)
{
    mb_reindeer_block *block = &blocks[index];
    const uint64_t before = block->marks[axis], after = before | (nodes & ~block->flooded[axis]);
    block->marks[axis] = after;
    list->blocks[list->tail & ring_mask] = index;
    list->tail += (before == 0) & (after != 0);
}

/* Spreads nodes both ways along links inside one block, doubling the reach at each step. */
MB_ALWAYS_INLINE uint64_t spread(uint64_t nodes, uint64_t links, uint32_t unit)
{
    uint64_t forwards = nodes, backwards = nodes;
#pragma GCC unroll 3
    for (uint32_t reach = unit; reach < 8 * unit; reach *= 2) {
        forwards |= (forwards & links) << reach;
        backwards |= backwards >> reach & links;
        links &= links >> reach;
    }
    return forwards | backwards;
}

/* Runs one round, and returns how many times it took up a block. */
MB_ALWAYS_INLINE uint32_t flood_round(const mb_board *board, uint32_t axis, uint64_t phase,
                                      waiting_list lists[2], uint32_t ring_mask)
{
    const uint32_t unit = axis ? 8 : 1, next = axis ? board->layout.pitch : 1;
    const uint64_t first = axis ? MB_FIRST_ROW : MB_FIRST_COLUMN, last = first << (7 * unit);
    mb_reindeer_block *blocks = board->blocks;
    waiting_list now = lists[axis], later = lists[1 - axis];
    const uint32_t begin = now.head;
    while (now.head != now.tail) {
        const uint32_t index = now.blocks[now.head++ & ring_mask];
        mb_reindeer_block *block = &blocks[index];
        const uint64_t links = block->links[axis];
        const uint64_t nodes = spread(block->marks[axis], links & ~last, unit);
        block->marks[axis] = 0;
        block->flooded[axis] |= nodes;
        block->phase[axis] |= nodes & phase;
        mark(blocks, index + next, axis, (nodes & links & last) >> (7 * unit), &now, ring_mask);
        mark(blocks, index - next, axis,
             (nodes & first) << (7 * unit) & (block - next)->links[axis], &now, ring_mask);
        mark(blocks, index, 1 - axis, nodes, &later, ring_mask);
    }
    lists[axis] = now;
    lists[1 - axis] = later;
    return now.head - begin;
}

bool mb_flood_turns(const mb_board *board, uint32_t *goal_round)
{
    mb_search *search = board->search;
    const uint32_t ring_size = mb_ring_size(board->layout.count);
    uint32_t *rings = mb_allocate(search->arena, ring_size, 2 * sizeof *rings);
    if (!rings)
        return false;
    waiting_list lists[2] = {{.blocks = rings}, {.blocks = rings + ring_size}};
    const uint32_t start = mb_node_place(board, board->start);
    const uint32_t goal = mb_node_place(board, board->goal);
    uint32_t axis = search->maze->facing % 2;
    mark(board->blocks, start / 64, axis, mb_place_bit(start), &lists[axis], ring_size - 1);

    for (uint32_t round = 0; lists[axis].head != lists[axis].tail; round++, axis = 1 - axis) {
        mb_note_frontier(search, lists[axis].tail - lists[axis].head);
        const uint64_t phase = round & 2 ? UINT64_MAX : 0;
        const uint32_t work = axis ? flood_round(board, MB_DOWN, phase, lists, ring_size - 1)
                                   : flood_round(board, MB_ACROSS, phase, lists, ring_size - 1);
        search->result.counters.relaxed += 3 * (uint64_t)work;
        if (!mb_count_work(search, work))
            return false;
        if (board->blocks[goal / 64].flooded[axis] & mb_place_bit(goal)) {
            for (waiting_list left = lists[1 - axis]; left.head != left.tail; left.head++)
                board->blocks[left.blocks[left.head & (ring_size - 1)]].marks[1 - axis] = 0;
            *goal_round = round;
            return true;
        }
    }
    return false;
}
