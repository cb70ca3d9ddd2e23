/* Breadth-first search by moves, a block at a time.
 *
 * All the tiles that the last move first reached set off together, in each direction in turn.
 * Within a block the sliders advance 1, 2 and 4 tiles in three operations. Those that cross its
 * edge are queued as a patch for the next block. */
#include "solvers/fast/ice.h"

enum { PAGE_PATCHES = 1024 };

typedef struct flood {
    mb_ice_block *blocks;
    uint32_t pitch;
    uint32_t *touched; /* the blocks with fresh tiles */
    uint32_t touched_count;
    mb_patch *crossing; /* a ring of sliders that have just entered a block */
    uint32_t ring_mask;
} flood;

MB_ALWAYS_INLINE uint64_t advance(uint64_t tiles, uint32_t direction, uint32_t distance)
{
    const uint32_t bits = direction % 2 ? 8 * distance : distance;
    return direction < 2 ? tiles << bits : tiles >> bits;
}

/* Slides the tiles that are `leaving` to their stops; those in `entering` have just arrived from
 * the block behind. Returns the sliders that enter the block ahead. */
MB_ALWAYS_INLINE uint64_t slide(flood *all, uint32_t index, uint32_t direction, uint64_t leaving,
                                uint64_t entering)
{
    const uint64_t low_edge = direction % 2 ? MB_FIRST_ROW : MB_FIRST_COLUMN;
    const uint64_t entry_edge = direction < 2 ? low_edge : advance(low_edge, direction - 2, 7);
    mb_ice_block *block = &all->blocks[index];
    const uint64_t passes = block->can_move[direction] & block->slippery;

    uint64_t moving = (leaving & block->can_move[direction]) | (entering & passes);
    uint64_t through = passes & ~entry_edge;
#pragma GCC unroll 3
    for (uint32_t distance = 1; distance < 8; distance *= 2) {
        moving |= through & advance(moving, direction, distance);
        through &= advance(through, direction, distance);
    }
    const uint64_t arrived = (advance(moving, direction, 1) & ~entry_edge) | entering;
    const uint64_t before = block->fresh, after = before | (arrived & ~passes & ~block->reached);
    block->fresh = after;
    all->touched[all->touched_count] = index;
    all->touched_count += (before == 0) & (after != 0);
    return advance(moving, direction ^ 2, 7) & entry_edge;
}

/* Returns how many patches it slid. */
MB_ALWAYS_INLINE uint32_t slide_all(flood *all, const mb_patch *frontier, uint32_t count,
                                    uint32_t direction)
{
    const uint32_t stride = direction % 2 ? all->pitch : 1;
    const uint32_t ahead = direction < 2 ? stride : 0 - stride;
    uint32_t tail = 0;
    for (const mb_patch *patch = frontier; patch < frontier + count; patch++) {
        const uint64_t onward = slide(all, patch->block, direction, patch->tiles, 0);
        all->crossing[tail].tiles = onward;
        all->crossing[tail].block = patch->block + ahead;
        tail += onward != 0;
    }
    for (uint32_t head = 0; head != tail; head++) {
        const mb_patch patch = all->crossing[head & all->ring_mask];
        const uint64_t onward = slide(all, patch.block, direction, 0, patch.tiles);
        all->crossing[tail & all->ring_mask].tiles = onward;
        all->crossing[tail & all->ring_mask].block = patch.block + ahead;
        tail += onward != 0;
    }
    return count + tail;
}

/* Moves the fresh tiles into the history, and returns their patches there. */
static const mb_patch *record_move(mb_rink *rink, const flood *all, uint32_t moves)
{
    mb_history_page *page = rink->history;
    if (!page || page->count + all->touched_count > page->capacity) {
        const size_t capacity =
            MB_MIN(PAGE_PATCHES, 4 * (size_t)rink->layout.count) + 4 * (size_t)all->touched_count;
        page = mb_allocate(rink->search->arena, 1, sizeof *page + capacity * sizeof(mb_patch));
        if (!page)
            return NULL;
        *page = (mb_history_page){.previous = rink->history, .capacity = capacity};
        rink->history = page;
    }
    mb_patch *patches = page->patches + page->count;
    for (uint32_t i = 0; i < all->touched_count; i++) {
        mb_ice_block *block = &all->blocks[all->touched[i]];
        patches[i] = (mb_patch){block->fresh, all->touched[i], moves};
        block->reached |= block->fresh;
        block->fresh = 0;
    }
    page->count += all->touched_count;
    return patches;
}

uint32_t mb_flood_slides(mb_rink *rink)
{
    mb_search *search = rink->search;
    const uint32_t ring_size = mb_ring_size(rink->layout.count);
    flood all = {.blocks = rink->blocks,
                 .pitch = rink->layout.pitch,
                 .touched = mb_allocate(search->arena, rink->layout.count, sizeof *all.touched),
                 .crossing = mb_allocate(search->arena, ring_size, sizeof *all.crossing),
                 .ring_mask = ring_size - 1};
    if (!all.touched || !all.crossing)
        return 0;
    all.touched[all.touched_count++] = rink->start / 64;
    all.blocks[rink->start / 64].fresh = mb_place_bit(rink->start);

    for (uint32_t moves = 0; all.touched_count > 0; moves++) {
        const uint32_t count = all.touched_count;
        const mb_patch *frontier = record_move(rink, &all, moves);
        mb_note_frontier(search, count);
        if (!frontier || !mb_count_work(search, count))
            return 0;
        if (all.blocks[rink->goal / 64].reached & mb_place_bit(rink->goal))
            return moves;
        all.touched_count = 0;
        uint64_t slid = slide_all(&all, frontier, count, MB_EAST);
        slid += slide_all(&all, frontier, count, MB_SOUTH);
        slid += slide_all(&all, frontier, count, MB_WEST);
        slid += slide_all(&all, frontier, count, MB_NORTH);
        search->result.counters.relaxed += slid;
    }
    return 0;
}
