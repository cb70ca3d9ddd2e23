/* A block is 8 by 8 tiles in one word: bit 8 * y + x. One operation on it moves 64 walkers, and a
 * search that keeps a list of its active blocks does work only along its frontier. Arrays of blocks
 * have a ring of empty blocks round them. */
#ifndef MB_BLOCKS_H
#define MB_BLOCKS_H

#include "maze/base/bits.h"
#include "maze/grid.h"

#define MB_FIRST_COLUMN UINT64_C(0x0101010101010101)
#define MB_FIRST_ROW UINT64_C(0xff)

typedef struct mb_block_layout {
    uint32_t pitch; /* blocks from one row of them to the next */
    uint32_t count; /* the ring included */
} mb_block_layout;

/* One empty block serves as the ring at the end of a row and at the start of the next. */
static inline mb_block_layout mb_block_layout_for(int32_t width, int32_t height)
{
    const uint32_t pitch = ((uint32_t)width + 7) / 8 + 1;
    return (mb_block_layout){pitch, pitch * (((uint32_t)height + 7) / 8 + 2) + 1};
}

/* A tile's block times 64, plus its bit. The tile may be one step outside the grid. */
static inline uint32_t mb_block_place(mb_block_layout layout, mb_point tile)
{
    const uint32_t x = (uint32_t)(tile.x + 8), y = (uint32_t)(tile.y + 8);
    return (y / 8 * layout.pitch + x / 8) * 64 + y % 8 * 8 + x % 8;
}

static inline uint32_t mb_next_place(mb_block_layout layout, uint32_t place, uint32_t direction)
{
    const bool is_vertical = direction % 2;
    const uint32_t unit = is_vertical ? 8 : 1, offset = (is_vertical ? place / 8 : place) % 8;
    const uint32_t leap = (is_vertical ? 64 * layout.pitch : 64) - 7 * unit; /* between blocks */
    return direction < 2 ? place + (offset == 7 ? leap : unit)
                         : place - (offset == 0 ? leap : unit);
}

static inline uint64_t mb_place_bit(uint32_t place)
{
    return UINT64_C(1) << (place % 64);
}

/* Two planes at once. */
typedef uint64_t mb_word_pair __attribute__((vector_size(16)));

/* Turns 8 rows of 64 tiles into the 8 blocks that they cover, by transposing bytes. */
MB_ALWAYS_INLINE void mb_rows_to_blocks(mb_word_pair words[8])
{
    static const uint64_t masks[] = {
        [4] = 0x00000000ffffffff, [2] = 0x0000ffff0000ffff, [1] = 0x00ff00ff00ff00ff};
#pragma GCC unroll 3
    for (uint32_t half = 4; half > 0; half /= 2)
#pragma GCC unroll 8
        for (uint32_t i = 0; i < 8; i++)
            if (!(i & half)) {
                const mb_word_pair change =
                    (words[i] >> (8 * half) ^ words[i + half]) & masks[half];
                words[i] ^= change << (8 * half);
                words[i + half] ^= change;
            }
}

/* The words of a row of a plane; for rows below the grid, those of a blank margin. */
static inline const uint64_t *mb_plane_row(const mb_grid *grid, const uint64_t *plane, int32_t y)
{
    return plane + mb_cell_at(grid, (mb_point){0, MB_MIN(y, grid->height)}) / 64;
}

/* The size of a ring buffer for this many items: a power of two above it. */
static inline uint32_t mb_ring_size(uint32_t items)
{
    return 2U << mb_highest_bit(items);
}

#endif
