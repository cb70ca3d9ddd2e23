/* Breadth-first search by moves, a block at a time.
 *
 * All the tiles that the last move first reached set off together, in all four directions. Sliders
 * that cross a block's edge are then followed into the next block, unless one has crossed just
 * there before: that one has already shown where the slide ends. */
#include "solvers/fast/ice_slides.h"
#include "solvers/workspace.h"

enum { PAGE_PATCHES = 1024 };

typedef struct flood {
    mb_ice_block *blocks;
    const uint32_t *ahead; /* what a step adds to a block's index, by direction */
    uint32_t *touched;     /* the blocks with fresh tiles */
    uint32_t touched_count;
    uint32_t
        *crossings; /* a ring of 4 * block + direction, for the blocks that sliders have left */
    uint32_t ring_mask;
} flood;

typedef mb_departure departer(mb_ice_block *block, uint64_t tiles);

MB_ALWAYS_INLINE void note_stops(flood *all, uint32_t index, uint64_t stops)
{
    mb_ice_block *block = &all->blocks[index];
    const uint64_t before = block->fresh, after = before | (stops & ~block->reached);
    block->fresh = after;
    all->touched[all->touched_count] = index;
    all->touched_count += (before == 0) & (after != 0);
}

/* Appends a crossing for each direction in the mask, by writing four and counting only those. */
MB_ALWAYS_INLINE uint32_t note_crossings(uint32_t *end, uint32_t index, uint32_t directions)
{
    static const uint32_t listed[16][4] = {
        {0}, {0},    {1},    {0, 1},    {2},    {0, 2},    {1, 2},    {0, 1, 2},
        {3}, {0, 3}, {1, 3}, {0, 1, 3}, {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};
    static const uint8_t counts[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    for (size_t i = 0; i < 4; i++)
        end[i] = 4 * index + listed[directions][i];
    return counts[directions];
}

/* Moves the fresh tiles into the history and slides them. Returns how many crossings that makes.
 * The list of touched blocks is rewritten in place, since a block can only put itself back on it.
 */
MB_ALWAYS_INLINE uint32_t set_off(flood *all, mb_patch *history, uint32_t moves, departer *depart)
{
    uint32_t crossings = 0, kept = 0;
    for (uint32_t i = 0; i < all->touched_count; i++) {
        const uint32_t index = all->touched[i];
        mb_ice_block *block = &all->blocks[index];
        const uint64_t tiles = block->fresh, reached = block->reached | tiles;
        const mb_departure gone = depart(block, tiles);
        const uint64_t fresh = gone.stops & ~reached;
        history[i] = (mb_patch){tiles, index, moves};
        block->reached = reached;
        block->fresh = fresh;
        all->touched[kept] = index;
        kept += fresh != 0;
        crossings += note_crossings(all->crossings + crossings, index, gone.crossings);
    }
    all->touched_count = kept;
    return crossings;
}

/* Returns how many there were in the end. */
MB_ALWAYS_INLINE uint32_t follow_crossings(flood *all, uint32_t tail)
{
    for (uint32_t head = 0; head != tail; head++) {
        const uint32_t crossing = all->crossings[head & all->ring_mask], direction = crossing % 4;
        const uint32_t index = crossing / 4 + all->ahead[direction];
        const mb_departure gone =
            mb_slide_in(&all->blocks[index], direction, all->blocks[crossing / 4].sent[direction]);
        note_stops(all, index, gone.stops);
        all->crossings[tail & all->ring_mask] = 4 * index + direction;
        tail += gone.crossings;
    }
    return tail;
}

/* Room for that many more patches, or NULL without memory. */
MB_ALWAYS_INLINE mb_patch *extend_history(mb_rink *rink, size_t count)
{
    mb_history_page *page = rink->history;
    if (!page || page->count + count > page->capacity) {
        const size_t capacity = MB_MIN(PAGE_PATCHES, 4 * (size_t)rink->layout.count) + 4 * count;
        page = mb_allocate(rink->search->arena, 1, sizeof *page + capacity * sizeof(mb_patch));
        if (!page)
            return NULL;
        *page = (mb_history_page){.previous = rink->history, .capacity = capacity};
        rink->history = page;
    }
    page->count += count;
    return page->patches + page->count - count;
}

MB_ALWAYS_INLINE uint32_t run(mb_rink *rink, departer *depart)
{
    mb_search *search = rink->search;
    const uint32_t ring_size = mb_ring_size(4 * rink->layout.count), pitch = rink->layout.pitch;
    flood all = {.blocks = rink->blocks,
                 .ahead = (const uint32_t[]){1, pitch, UINT32_MAX, 0 - pitch},
                 .touched = mb_allocate(search->arena, rink->layout.count, sizeof *all.touched),
                 .crossings = mb_allocate(search->arena, ring_size, sizeof *all.crossings),
                 .ring_mask = ring_size - 1};
    if (!all.touched || !all.crossings)
        return 0;
    note_stops(&all, rink->start / 64, mb_place_bit(rink->start));

    for (uint32_t moves = 0; all.touched_count > 0; moves++) {
        if (all.blocks[rink->goal / 64].fresh & mb_place_bit(rink->goal))
            return moves;
        const uint32_t count = all.touched_count;
        mb_patch *history = extend_history(rink, count);
        mb_note_frontier(search, count);
        if (!history || !mb_count_work(search, count))
            return 0;
        search->result.counters.relaxed +=
            (uint64_t)4 * count + follow_crossings(&all, set_off(&all, history, moves, depart));
    }
    return 0;
}

#if MB_HAS_AVX2_PATH
MB_TARGET_AVX2 static uint32_t run_with_avx2(mb_rink *rink)
{
    return run(rink, mb_set_off_avx2);
}
#endif

uint32_t mb_flood_slides(mb_rink *rink)
{
#if MB_HAS_AVX2_PATH
    if (rink->search->workspace->cpu == MB_CPU_AVX2)
        return run_with_avx2(rink);
#endif
    return run(rink, mb_set_off);
}
