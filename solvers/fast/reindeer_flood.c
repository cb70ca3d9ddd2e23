/* Finds the fewest turns from the start to every state, up to the goal's.
 *
 * Round 0 floods the straight corridor ahead of the start. Each later round floods, on the other
 * axis, from every node that the round before reached. The corridor behind the start takes two
 * turns, so it is cut off from the start while the flood lasts, and is flooded in round 2.
 *
 * A state's axis tells the parity of its round, and the two states of a node are one round apart.
 * So one more bit, the phase, is enough to recover all rounds while walking from the goal.
 *
 * The flood earns what Dijkstra would spend on the tiles that it reaches. So it must borrow where
 * corridors are few and short. */
#include "solvers/fast/reindeer.h"
#include "solvers/workspace.h"

enum { BLOCK_PRICE = 3, ROUND_PRICE = 6, FIRST_CREDIT = 96 };

/* Blocks with marked states, in a ring. A block is listed at most once at a time. */
typedef struct waiting_list {
    mb_reindeer_block **blocks;
    size_t head, tail;
} waiting_list;

MB_ALWAYS_INLINE void mark(mb_reindeer_block *block, uint32_t axis, uint64_t nodes,
                           waiting_list *list, size_t ring_mask)
{
    const uint64_t before = block->marks[axis], fresh = nodes & ~block->flooded[axis];
    block->marks[axis] = before | fresh;
    list->blocks[list->tail & ring_mask] = block;
    list->tail += (before ? 0 : fresh) != 0;
}

/* Spreads nodes both ways along links inside one block, doubling the reach at each step. Going
 * east, the carries of one sum do it all. */
MB_ALWAYS_INLINE uint64_t spread(uint64_t nodes, uint64_t links, uint32_t unit)
{
    uint64_t forwards = nodes, backwards = nodes;
    if (unit == 1)
        forwards |= ((nodes & links) + links) ^ links;
#pragma GCC unroll 3
    for (uint32_t reach = unit; reach < 8 * unit; reach *= 2) {
        if (unit > 1)
            forwards |= (forwards & links) << reach;
        backwards |= backwards >> reach & links;
        links &= links >> reach;
    }
    return forwards | backwards;
}

typedef struct round_work {
    uint64_t blocks; /* how many times it took one up */
    uint64_t states;
    bool has_goal;
} round_work;

/* Runs one round, or as much of it as reaches the goal. */
MB_ALWAYS_INLINE round_work flood_round(const mb_network *net, uint32_t axis, uint64_t phase,
                                        waiting_list lists[2], size_t ring_mask)
{
    const uint32_t unit = axis ? 8 : 1, goal = mb_node_place(net, net->goal);
    const size_t next = axis ? net->layout.pitch : 1;
    const uint64_t first = axis ? MB_FIRST_ROW : MB_FIRST_COLUMN, last = first << (7 * unit);
    const mb_reindeer_block *const goal_block = &net->blocks[goal / 64];
    waiting_list now = lists[axis], later = lists[1 - axis];
    const size_t begin = now.head;
    uint64_t states = 0;
    bool has_goal = false;
    while (now.head != now.tail && !has_goal) {
        mb_reindeer_block *block = now.blocks[now.head++ & ring_mask];
        mb_approach(net, (uint32_t)(block - net->blocks));
        const uint64_t links = block->links[axis];
        const uint64_t nodes = spread(block->marks[axis], links & ~last, unit);
        block->marks[axis] = 0;
        block->flooded[axis] |= nodes;
        block->phase[axis] |= nodes & phase;
        states += mb_count_bits(nodes);
        mark(block + next, axis, (nodes & links & last) >> (7 * unit), &now, ring_mask);
        mark(block - next, axis, (nodes & first) << (7 * unit) & (block - next)->links[axis], &now,
             ring_mask);
        mark(block, 1 - axis, nodes, &later, ring_mask);
        if (__builtin_expect(block == goal_block, 0))
            has_goal = nodes & mb_place_bit(goal);
    }
    lists[axis] = now;
    lists[1 - axis] = later;
    return (round_work){now.head - begin, states, has_goal};
}

static void unmark(waiting_list list, uint32_t axis, size_t ring_mask)
{
    for (; list.head != list.tail; list.head++)
        list.blocks[list.head & ring_mask]->marks[axis] = 0;
}

/* `behind` is the place behind the start, or 0 if no link led there. */
MB_ALWAYS_INLINE mb_flood run(const mb_network *net, uint32_t behind)
{
    mb_search *search = net->search;
    const uint32_t ring_size = mb_ring_size(net->layout.count);
    mb_reindeer_block **rings =
        mb_allocate(search->arena, ring_size, 2 * sizeof(mb_reindeer_block *));
    if (!rings)
        return (mb_flood){false};
    waiting_list lists[2] = {{.blocks = rings}, {.blocks = rings + ring_size}};
    const uint32_t start = mb_node_place(net, net->start);
    uint32_t axis = search->maze->facing % 2;
    mark(&net->blocks[start / 64], axis, mb_place_bit(start), &lists[axis], ring_size - 1);

    int64_t credit = FIRST_CREDIT;
    uint64_t tiles = 0;
    for (uint32_t round = 0; lists[axis].head != lists[axis].tail; round++, axis = 1 - axis) {
        if (credit < 0 && mb_scout_reindeer(net->scout, mb_borrow(&credit)))
            break;
        const size_t waiting = lists[axis].tail - lists[axis].head;
        mb_note_frontier(search, waiting);
        const uint64_t phase = round & 2 ? UINT64_MAX : 0;
        const round_work work = axis ? flood_round(net, MB_DOWN, phase, lists, ring_size - 1)
                                     : flood_round(net, MB_ACROSS, phase, lists, ring_size - 1);
        credit -= BLOCK_PRICE * (int64_t)work.blocks + ROUND_PRICE;
        search->result.counters.relaxed += 3 * work.blocks;
        if (!mb_count_work(search, work.blocks))
            break;
        if (work.has_goal) {
            unmark(lists[MB_ACROSS], MB_ACROSS, ring_size - 1);
            unmark(lists[MB_DOWN], MB_DOWN, ring_size - 1);
            return (mb_flood){true, round, tiles};
        }
        if (round == 0 && behind)
            mark(&net->blocks[behind / 64], axis, mb_place_bit(behind), &lists[axis],
                 ring_size - 1);
        /* The last round earns nothing, since most of its states may be dearer than the goal. */
        tiles += work.states * net->step_cost;
        credit += (int64_t)(work.states * net->step_cost) * (mb_saving(waiting) + 1) / 2;
    }
    return (mb_flood){false};
}

#if MB_HAS_AVX2_PATH
MB_TARGET_AVX2 static mb_flood run_with_bmi(const mb_network *net, uint32_t behind)
{
    return run(net, behind);
}
#endif

static mb_flood run_on_best_path(const mb_network *net, uint32_t behind)
{
#if MB_HAS_AVX2_PATH
    if (net->search->workspace->cpu == MB_CPU_AVX2)
        return run_with_bmi(net, behind);
#endif
    return run(net, behind);
}

mb_flood mb_flood_turns(const mb_network *net)
{
    const uint32_t start = mb_node_place(net, net->start), back = net->search->maze->facing ^ 2;
    mb_approach(net, start / 64);
    uint32_t behind = start;
    if (!mb_follow_link(net, &behind, back))
        return run_on_best_path(net, 0);
    const uint32_t owner = MB_MIN(start, behind);
    uint64_t *links = &net->blocks[owner / 64].links[back % 2];
    *links ^= mb_place_bit(owner);
    const mb_flood flood = run_on_best_path(net, behind);
    *links ^= mb_place_bit(owner);
    return flood;
}
