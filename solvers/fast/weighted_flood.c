/* A flood in time, for light weights. A tile beside a reached one counts its weight down, one for
 * each step of time, and when that is used up it is reached itself. So the time at which a tile is
 * reached is its cost. A lane of a square is a column here, and its counters are four squares of
 * one bit each.
 *
 * A square in which nothing counts down is asleep. Its neighbours watch the tiles on their edges
 * that would change that, and wake it when they reach one.
 *
 * The counter of a reached tile runs on, round and round. So after each round of 16 steps it shows
 * the low four bits of the tile's cost less 1, and a fifth is noted then. The tiles beside one on a
 * path have costs within 15 of its own, so five bits tell which of them it was entered from.
 *
 * The flood earns for each tile that it reaches what it pays for a step of a square. So it must
 * borrow in a corridor, where few tiles of a square count at once. */
#include "solvers/fast/squares.h"
#include "solvers/fast/weighted.h"
#include "solvers/workspace.h"

enum { PLANES = 4, ROUND = 1 << PLANES /* steps between looks for idle squares */ };
enum { STEP_PRICE = 2, FIRST_CREDIT = 96 };

typedef struct square {
    /* By bit. The last is no part of the counter: it says that the round of arrival was odd. */
    mb_square counters[PLANES + 1];
    mb_square open, watched;
    mb_square earlier; /* reached in a round that has ended */
} square;

typedef enum square_state { UNREAD, ASLEEP, AWAKE, OUTSIDE } square_state;

/* All that a step needs to find a square, so that it multiplies nothing. */
typedef struct handle {
    square *own;
    size_t first_lane; /* in `reached` and `next` */
} handle;

typedef struct flood {
    mb_ring *scout;
    const mb_grid *grid;
    mb_square_layout layout;
    square *squares;
    uint8_t *states;
    mb_square *reached, *next; /* now, and one step later */
    handle *awake, *alarmed;
    uint32_t awake_count;
    mb_cost time;
    int64_t credit;
} flood;

/* By direction. */
static const mb_square edges[4] = {{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xffff},
                                   {0x8000, 0x8000, 0x8000, 0x8000, 0x8000, 0x8000, 0x8000, 0x8000,
                                    0x8000, 0x8000, 0x8000, 0x8000, 0x8000, 0x8000, 0x8000, 0x8000},
                                   {0xffff},
                                   {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}};

MB_ALWAYS_INLINE uint32_t index_of(handle which)
{
    return (uint32_t)(which.first_lane / MB_SIDE);
}

MB_ALWAYS_INLINE mb_square *square_at(mb_square *squares, handle which)
{
    return (mb_square *)((uint16_t *)squares + which.first_lane);
}

MB_ALWAYS_INLINE uint16_t everything_if(bool condition)
{
    return (uint16_t)-condition;
}

/* Takes a power of two from the counters of a set of tiles, and leaves in it those that pass 0. */
MB_ALWAYS_INLINE void subtract(mb_square counters[PLANES], mb_square *set, size_t bit_of_amount)
{
#pragma GCC unroll 4
    for (size_t bit = bit_of_amount; bit < PLANES; bit++) {
        counters[bit] ^= *set;
        *set &= counters[bit];
    }
}

MB_ALWAYS_INLINE bool has_been_read(const flood *all, uint32_t index)
{
    return all->states[index] == ASLEEP || all->states[index] == AWAKE;
}

/* Four rows go into the nibbles of one vector. Four such vectors then trade bits, as in the
 * transpose of a 4 by 4 matrix. */
MB_ALWAYS_INLINE void read_weights(const flood *all, uint32_t index, mb_square planes[PLANES])
{
    const mb_grid *grid = all->grid;
    const mb_point corner = {(int32_t)(index % all->layout.pitch - 1) * MB_SIDE,
                             (int32_t)(index / all->layout.pitch - 1) * MB_SIDE};
    planes[0] = planes[1] = planes[2] = planes[3] = (mb_square){0};
#pragma GCC unroll 16
    for (int32_t y = 0; y < MB_SIDE; y++) {
        const mb_cell row =
            mb_cell_at(grid, (mb_point){corner.x, MB_MIN(corner.y + y, grid->height)});
        planes[y % 4] |= *(const mb_square *)(mb_weights_of(grid)->of + row) << (y - y % 4);
    }
#pragma GCC unroll 4
    for (uint32_t pair = 0; pair < 4; pair++) {
        const uint32_t apart = pair < 2 ? 2 : 1, i = pair < 2 ? pair : 2 * (pair - 2);
        const mb_square change =
            (planes[i] >> apart ^ planes[i + apart]) & (uint16_t)(apart == 2 ? 0x3333 : 0x5555);
        planes[i] ^= change << apart;
        planes[i + apart] ^= change;
    }
}

MB_ALWAYS_INLINE void read_square(flood *all, uint32_t index)
{
    mb_square planes[PLANES];
    read_weights(all, index, planes);
    square *own = &all->squares[index];
    own->open = planes[0] | planes[1] | planes[2] | planes[3];
    own->watched = (mb_square){0};
#pragma GCC unroll 4
    for (mb_direction way = 0; way < 4; way++) {
        const bool needs_waking =
            all->states[mb_next_square(all->layout.pitch, index, way)] <= ASLEEP;
        own->watched |= edges[way] & everything_if(needs_waking);
    }
    own->earlier = own->counters[PLANES] = (mb_square){0};
    mb_square ones = own->open; /* a counter runs out when it passes 0, so it starts one lower */
    subtract(planes, &ones, 0);
    memcpy(own->counters, planes, sizeof planes);
}

/* The counters of reached tiles make up for the steps of this round that they slept through. */
MB_ALWAYS_INLINE void catch_up(square *own, mb_cost time)
{
#pragma GCC unroll 4
    for (size_t bit = 0; bit < PLANES; bit++) {
        mb_square late = own->earlier & everything_if(time >> bit & 1);
        subtract(own->counters, &late, bit);
    }
}

MB_ALWAYS_INLINE void wake(flood *all, uint32_t index)
{
    if (all->states[index] > ASLEEP)
        return;
    if (all->states[index] == UNREAD)
        read_square(all, index);
    else
        catch_up(&all->squares[index], all->time);
    all->states[index] = AWAKE;
    all->awake[all->awake_count++] = (handle){&all->squares[index], (size_t)MB_SIDE * index};
}

/* The tiles of a square that a step in each direction leads to from a reached one. */
MB_ALWAYS_INLINE void spread(const mb_square *reached, ptrdiff_t pitch, mb_square by[4])
{
    by[MB_EAST] = *(const mb_square *)((const uint16_t *)reached - 1);
    by[MB_WEST] = *(const mb_square *)((const uint16_t *)reached + 1);
    by[MB_SOUTH] = *reached << 1 | reached[-pitch] >> (MB_SIDE - 1);
    by[MB_NORTH] = *reached >> 1 | reached[pitch] << (MB_SIDE - 1);
}

/* Returns whether the square has reached a watched tile. */
MB_ALWAYS_INLINE bool count_down(square *own, const mb_square *reached, mb_square *next,
                                 ptrdiff_t pitch, mb_square_tools tools)
{
    mb_square by[4];
    spread(reached, pitch, by);
    mb_square fresh = (by[0] | by[1] | by[2] | by[3]) & own->open;
    subtract(own->counters, &fresh, 0);
    *next = *reached | fresh;
    return tools.overlap(&fresh, &own->watched);
}

MB_ALWAYS_INLINE void wake_neighbours(flood *all, uint32_t index, mb_square_tools tools)
{
    square *own = &all->squares[index];
    const mb_square alarms = all->reached[index] & own->watched;
    mb_square dropped = {0}, kept = {0}; /* a corner is on two edges */
    uint32_t ways = 0;
#pragma GCC unroll 4
    for (mb_direction way = 0; way < 4; way++) {
        const bool is_alarmed = tools.overlap(&alarms, &edges[way]);
        const mb_square edge = edges[way] & everything_if(is_alarmed);
        dropped |= edge;
        kept |= edges[way] ^ edge;
        ways |= (uint32_t)is_alarmed << way;
    }
    own->watched &= kept | ~dropped;
    const uint32_t pitch = all->layout.pitch,
                   others[] = {index + 1, index + pitch, index - 1, index - pitch};
    for (; ways; ways &= ways - 1)
        wake(all, others[mb_lowest_bit(ways)]);
}

/* Has the neighbours watch the tiles that face those that are left. */
MB_ALWAYS_INLINE void ask_to_be_woken(flood *all, uint32_t index, const mb_square *left)
{
    mb_square facing[4] = {*left, *left >> (MB_SIDE - 1), *left, *left << (MB_SIDE - 1)};
    mb_shift_lanes(&facing[MB_EAST], 1 - MB_SIDE);
    mb_shift_lanes(&facing[MB_WEST], MB_SIDE - 1);
    for (mb_direction way = 0; way < 4; way++) {
        const uint32_t other = mb_next_square(all->layout.pitch, index, way);
        if (has_been_read(all, other))
            all->squares[other].watched |= facing[way];
    }
}

/* A square may sleep if its two copies are equal, and nothing would count in the next step. */
MB_ALWAYS_INLINE bool try_to_sleep(flood *all, uint32_t index, mb_square_tools tools)
{
    mb_square by[4];
    spread(&all->reached[index], (ptrdiff_t)all->layout.pitch, by);
    const mb_square near = by[0] | by[1] | by[2] | by[3] | all->reached[index];
    const mb_square left = all->squares[index].open & ~all->next[index];
    if (tools.overlap(&near, &left))
        return false;
    if (tools.overlap(&left, &left))
        ask_to_be_woken(all, index, &left);
    all->states[index] = ASLEEP;
    return true;
}

/* Steps on until a watched tile is reached or the round ends. Returns how many squares have reached
 * one, and lists them in `alarmed`. */
MB_ALWAYS_INLINE size_t take_steps(flood *all, mb_square_tools tools)
{
    mb_square *reached = all->reached, *next = all->next;
    const ptrdiff_t pitch = (ptrdiff_t)all->layout.pitch;
    const handle *const awake = all->awake, *const end = awake + all->awake_count;
    handle *const alarmed = all->alarmed;
    size_t alarms = 0;
    mb_cost time = all->time;
    do {
        for (const handle *each = awake; each < end; each++)
            if (__builtin_expect(count_down(each->own, square_at(reached, *each),
                                            square_at(next, *each), pitch, tools),
                                 0))
                alarmed[alarms++] = *each;
        mb_square *const spare = reached;
        reached = next;
        next = spare;
    } while (++time % ROUND != 0 && alarms == 0);
    all->reached = reached;
    all->next = next;
    all->time = time;
    return alarms;
}

MB_ALWAYS_INLINE void end_round(flood *all, mb_square_tools tools)
{
    const uint16_t is_odd = everything_if((all->time - 1) / ROUND % 2);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < all->awake_count; i++) {
        const uint32_t index = index_of(all->awake[i]);
        square *own = &all->squares[index];
        const mb_square fresh = all->reached[index] & ~own->earlier;
        own->earlier |= fresh;
        own->counters[PLANES] |= fresh & is_odd;
        all->credit += STEP_PRICE * ((int64_t)mb_count_tiles_of(&fresh) - ROUND);
        if (!try_to_sleep(all, index, tools))
            all->awake[kept++] = all->awake[i];
    }
    all->awake_count = kept;
}

/* The two bits of the direction in which a best path enters each reached tile of a square: it comes
 * from a reached tile whose five bits are its own less its weight. */
MB_ALWAYS_INLINE void find_entries(const flood *all, uint32_t index, mb_square entries[2])
{
    const square *own = &all->squares[index];
    const ptrdiff_t pitch = (ptrdiff_t)all->layout.pitch;
    mb_square weights[PLANES + 1], fits[4], borrow = {0};
    read_weights(all, index, weights);
    weights[PLANES] = (mb_square){0};
    spread(&all->reached[index], pitch, fits);
#pragma GCC unroll 5
    for (size_t bit = 0; bit <= PLANES; bit++) {
        const mb_square around[] = {own[-pitch].counters[bit], own[-1].counters[bit],
                                    own->counters[bit], own[1].counters[bit],
                                    own[pitch].counters[bit]};
        const mb_square before = own->counters[bit] ^ weights[bit] ^ borrow;
        borrow = (weights[bit] & borrow) | ((weights[bit] | borrow) & ~own->counters[bit]);
        mb_square theirs[4];
        spread(&around[2], 2, theirs);
        for (mb_direction way = 0; way < MB_NORTH; way++)
            fits[way] &= ~(theirs[way] ^ before);
    }
    entries[0] = ~fits[MB_EAST] & (fits[MB_SOUTH] | ~fits[MB_WEST]);
    entries[1] = ~(fits[MB_EAST] | fits[MB_SOUTH]);
}

MB_ALWAYS_INLINE void report_path(mb_search *search, const flood *all, mb_point start,
                                  mb_point tile)
{
    const size_t most = mb_most_weighted_steps(search);
    uint8_t *moves = mb_allocate(search->arena, most, 1);
    if (!moves)
        return;
    for (size_t bit = 0; bit <= PLANES; bit++) /* the start costs 0, and 1 less is all ones */
        mb_set_square_bit(&all->squares[mb_square_of(all->layout, start)].counters[bit], start.x,
                          start.y);
    size_t first = most;
    while (!mb_same_point(tile, start)) {
        const mb_point entered = tile;
        mb_square entries[2];
        find_entries(all, mb_square_of(all->layout, tile), entries);
        do {
            const mb_direction way = (mb_direction)(mb_square_bit(&entries[0], tile.x, tile.y) +
                                                    2 * mb_square_bit(&entries[1], tile.x, tile.y));
            moves[--first] = (uint8_t)way;
            tile = mb_step(tile, way ^ 2);
        } while (((tile.x ^ entered.x) | (tile.y ^ entered.y)) < MB_SIDE &&
                 !mb_same_point(tile, start));
    }
    search->result.path = (mb_path){moves + first, most - first};
}

/* The tile must have been reached in the last round. */
static mb_cost cost_of(const flood *all, mb_point tile)
{
    const square *own = &all->squares[mb_square_of(all->layout, tile)];
    mb_cost cost = all->time - ROUND + 1;
    for (size_t bit = 0; bit < PLANES; bit++)
        cost += (mb_cost)mb_square_bit(&own->counters[bit], tile.x, tile.y) << bit;
    return cost;
}

MB_ALWAYS_INLINE void run(mb_search *search, flood *all, mb_square_tools tools)
{
    const mb_point start = mb_point_of(all->grid, search->maze->start),
                   goal = mb_point_of(all->grid, search->maze->goal);
    const uint32_t first = mb_square_of(all->layout, start), last = mb_square_of(all->layout, goal);
    wake(all, first);
    mb_set_square_bit(&all->next[first], start.x, start.y);
    all->reached[first] = all->next[first];
    wake_neighbours(all, first, tools);

    while (!mb_square_bit(&all->reached[last], goal.x, goal.y)) {
        mb_note_frontier(search, all->awake_count);
        if (all->awake_count == 0 || !mb_count_work(search, (uint64_t)ROUND * all->awake_count))
            return;
        if (all->credit < 0 && mb_search_with_ring(all->scout, mb_borrow(&all->credit)))
            return;
        do
            for (size_t alarms = take_steps(all, tools); alarms > 0;)
                wake_neighbours(all, index_of(all->alarmed[--alarms]), tools);
        while (all->time % ROUND != 0);
        end_round(all, tools);
    }
    mb_report_cost(search, cost_of(all, goal));
    if (search->request.want_path)
        report_path(search, all, start, goal);
}

#if MB_HAS_AVX2_PATH
MB_TARGET_AVX2 static void run_with_avx2(mb_search *search, flood *all)
{
    run(search, all, MB_AVX2_TOOLS);
}
#endif

void mb_flood_weights(mb_ring *scout)
{
    mb_search *search = scout->search;
    const mb_grid *grid = &search->maze->grid;
    const mb_square_layout layout = mb_square_layout_for(grid);
    const size_t count = layout.count;
    mb_arena *arena = search->arena;
    flood all = {scout, grid, layout, .credit = FIRST_CREDIT};
    all.squares = mb_allocate(arena, count, sizeof *all.squares);
    all.states = mb_allocate(arena, count, 1);
    all.reached = mb_allocate_zeroed(arena, count, sizeof *all.reached);
    all.next = mb_allocate_zeroed(arena, count, sizeof *all.next);
    all.awake = mb_allocate(arena, count, sizeof *all.awake);
    all.alarmed = mb_allocate(arena, count, sizeof *all.alarmed);
    if (arena->exhausted)
        return;
    memset(all.states, OUTSIDE, count);
    for (size_t row = 1; row <= layout.down; row++)
        memset(all.states + row * layout.pitch + 1, UNREAD, layout.across);
#if MB_HAS_AVX2_PATH
    if (search->workspace->cpu == MB_CPU_AVX2)
        run_with_avx2(search, &all);
    else
#endif
        run(search, &all, MB_PORTABLE_TOOLS);
    search->result.counters.relaxed = 4 * search->result.counters.expanded;
}
