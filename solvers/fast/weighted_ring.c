/* Dial's algorithm: a ring of buckets, with one for each cost. Tiles come out in order of cost, and
 * none is queued twice. No queued cost is more than the heaviest weight ahead, so the ring never
 * laps itself.
 *
 * R. B. Dial, "Shortest-path forest with topological ordering", 1969. */
#include "maze/base/bits.h"
#include "solvers/fast/weighted.h"
#include "solvers/workspace.h"

/* If not, one word has a bit for every bucket, and there is no need of groups. */
static inline bool has_groups(const mb_ring *ring)
{
    return ring->mask >= 64;
}

MB_ALWAYS_INLINE void push(mb_ring *ring, mb_cost cost, mb_cell cell, mb_direction entry)
{
    const size_t bucket = cost & ring->mask;
    const uint32_t below = ring->tops[bucket] & -(uint32_t)mb_bit(ring->filled, bucket);
    mb_set_bit(ring->reached, cell);
    ring->links[cell] = 4 * below + entry;
    ring->tops[bucket] = cell;
    ring->size++;
    mb_set_bit(ring->filled, bucket);
    if (!has_groups(ring))
        return;
    mb_set_bit(ring->groups, bucket / 64);
    ring->summary |= UINT64_C(1) << bucket / 64 / 64;
}

bool mb_open_ring(mb_ring *ring, mb_search *search)
{
    const mb_grid *grid = &search->maze->grid;
    const size_t count = (size_t)2 << mb_highest_bit(mb_weights_of(grid)->most | 32U);
    mb_arena *arena = search->arena;
    *ring = (mb_ring){
        search,
        mb_allocate(arena, mb_cell_count(grid), sizeof *ring->links),
        mb_borrow_blank_words(search, mb_cell_count(grid) / 64),
        mb_allocate(arena, count, sizeof *ring->tops),
        mb_allocate_zeroed(arena, count / 64 + mb_words_for(count / 64), sizeof *ring->filled),
        .mask = count - 1};
    if (arena->exhausted)
        return false;
    ring->groups = ring->filled + count / 64;
    push(ring, 0, search->maze->start, MB_EAST);
    return true;
}

/* No reached tile is more rows from the start than tiles were expanded. */
void mb_close_ring(const mb_ring *ring)
{
    const mb_maze *maze = ring->search->maze;
    const size_t start = maze->start / 64, reach = ring->expanded * (maze->grid.stride / 64);
    const size_t first = start - MB_MIN(start, reach),
                 end = MB_MIN(start + reach + 1, mb_cell_count(&maze->grid) / 64);
    memset(ring->reached + first, 0, (end - first) * sizeof *ring->reached);
}

/* The first bucket with something in it, from this one on round the ring. There must be one. */
MB_ALWAYS_INLINE size_t next_bucket(const mb_ring *ring, size_t from)
{
    const uint64_t near = ring->filled[from / 64] >> from % 64;
    if (near)
        return from + mb_lowest_bit(near);
    if (!has_groups(ring))
        return mb_lowest_bit(ring->filled[0]);
    size_t word = from / 64, group = word / 64;
    uint64_t words = ring->groups[group] & ~UINT64_C(1) << word % 64;
    if (!words) {
        const uint64_t later = ring->summary & ~UINT64_C(1) << group;
        group = mb_lowest_bit(later ? later : ring->summary);
        words = ring->groups[group];
    }
    word = 64 * group + mb_lowest_bit(words);
    return 64 * word + mb_lowest_bit(ring->filled[word]);
}

/* Empties the next bucket, raises the cost to that bucket's, and returns the top of its stack. */
MB_ALWAYS_INLINE mb_cell take_bucket(mb_ring *ring)
{
    const size_t bucket = next_bucket(ring, ring->cost & ring->mask);
    ring->cost += (bucket - ring->cost) & ring->mask;
    mb_clear_bit(ring->filled, bucket);
    if (has_groups(ring)) {
        const size_t word = bucket / 64, group = word / 64;
        ring->groups[group] ^= (uint64_t)(ring->filled[word] == 0) << word % 64;
        ring->summary ^= (uint64_t)(ring->groups[group] == 0) << group;
    }
    return ring->tops[bucket];
}

static void report(const mb_ring *ring)
{
    mb_search *search = ring->search;
    const mb_maze *maze = search->maze;
    mb_report_cost(search, ring->cost + mb_weights_of(&maze->grid)->of[maze->goal]);
    const size_t most = mb_most_weighted_steps(search);
    uint8_t *moves = search->request.want_path ? mb_allocate(search->arena, most, 1) : NULL;
    if (!moves)
        return;
    size_t first = most;
    for (mb_cell at = maze->goal; at != maze->start;
         at -= mb_cell_offset(&maze->grid, moves[first]))
        moves[--first] = ring->links[at] % 4;
    search->result.path = (mb_path){moves + first, most - first};
}

MB_ALWAYS_INLINE void expand(mb_ring *ring, const mb_grid *grid, mb_cell cell)
{
    const mb_weight *weights = mb_weights_of(grid)->of;
#pragma GCC unroll 4
    for (mb_direction way = 0; way < 4; way++) {
        const mb_cell next = cell + mb_cell_offset(grid, way);
        if (!mb_bit(ring->reached, next) && weights[next] > 0)
            push(ring, ring->cost + weights[next], next, way);
    }
    ring->size--;
    ring->expanded++;
}

bool mb_search_with_ring(mb_ring *paused, mb_debt debt)
{
    mb_ring ring = *paused; /* a copy can stay in registers */
    mb_search *search = ring.search;
    const mb_maze maze = *search->maze;
    while (debt >= 0 && ring.size > 0 && !mb_bit(ring.reached, maze.goal)) {
        const size_t before = ring.expanded, waiting = ring.size;
        mb_note_frontier(search, waiting);
        for (mb_cell cell = take_bucket(&ring); cell; cell = ring.links[cell] / 4)
            expand(&ring, &maze.grid, cell);
        debt -= (mb_debt)(ring.expanded - before) * mb_saving(waiting);
        search->result.counters.relaxed += 4 * (ring.expanded - before);
        if (!mb_count_work(search, ring.expanded - before))
            break;
    }
    *paused = ring;
    if (!mb_bit(ring.reached, maze.goal))
        return debt >= 0 || ring.size == 0;
    report(paused);
    return true;
}
