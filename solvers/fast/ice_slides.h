/* Sliding within one block. A step in any direction is a rotation of the word, and the sliders
 * advance 1, 2 and 4 tiles in three of them. What would wrap round is masked off at the edge that
 * it enters by. With AVX2 the four directions are the four lanes of one register. */
#ifndef MB_ICE_SLIDES_H
#define MB_ICE_SLIDES_H

#include "maze/base/cpu.h"
#include "solvers/fast/ice.h"

typedef struct mb_departure {
    uint64_t stops;     /* where slides end in this block */
    uint32_t crossings; /* a bit for each direction tried, set if a slider leaves where none has
                           before */
} mb_departure;

/* By direction. */
static const uint64_t mb_step_rotations[4] = {1, 8, 63, 56};
static const uint64_t mb_entry_edges[4] = {MB_FIRST_COLUMN, MB_FIRST_ROW, MB_FIRST_COLUMN << 7,
                                           MB_FIRST_ROW << 56};
static const uint64_t mb_exit_edges[4] = {MB_FIRST_COLUMN << 7, MB_FIRST_ROW << 56, MB_FIRST_COLUMN,
                                          MB_FIRST_ROW};

MB_ALWAYS_INLINE uint64_t mb_advance(uint64_t tiles, uint32_t direction, uint32_t distance)
{
    const uint64_t bits = mb_step_rotations[direction] * distance;
    return tiles << bits % 64 | tiles >> (0 - bits) % 64;
}

/* Given tiles that are about to take a step, all the tiles from which their slides take one. */
MB_ALWAYS_INLINE uint64_t mb_glide(const mb_ice_block *block, uint32_t direction, uint64_t moving)
{
    uint64_t through = block->can_move[direction] & block->slippery & ~mb_entry_edges[direction];
#pragma GCC unroll 3
    for (uint32_t distance = 1; distance < 8; distance *= 2) {
        moving |= through & mb_advance(moving, direction, distance);
        through &= mb_advance(through, direction, distance);
    }
    return moving;
}

MB_ALWAYS_INLINE uint64_t mb_step_within(uint64_t moving, uint32_t direction)
{
    return mb_advance(moving, direction, 1) & ~mb_entry_edges[direction];
}

MB_ALWAYS_INLINE mb_departure mb_depart(mb_ice_block *block, uint32_t direction, uint64_t moving,
                                        uint64_t arrived)
{
    const uint64_t before = block->sent[direction];
    block->sent[direction] |= moving & mb_exit_edges[direction];
    return (mb_departure){arrived & ~(block->can_move[direction] & block->slippery),
                          block->sent[direction] != before};
}

/* Works out once how far sliders get that enter the block, on each of its eight lines. */
MB_ALWAYS_INLINE void mb_find_inward(mb_ice_block *block)
{
#pragma GCC unroll 4
    for (uint32_t direction = 0; direction < 4; direction++) {
        const uint64_t edge = mb_entry_edges[direction];
        const uint64_t moving =
            mb_glide(block, direction, edge & block->can_move[direction] & block->slippery);
        block->inward[direction] = edge | mb_step_within(moving, direction);
    }
}

/* Takes in the sliders that the block behind has sent. A product spreads each along its line. */
MB_ALWAYS_INLINE mb_departure mb_slide_in(mb_ice_block *block, uint32_t direction, uint64_t sent)
{
    static const uint64_t shifts[4] = {7, 56, 0, 0};
    static const uint64_t lines[4] = {MB_FIRST_ROW, MB_FIRST_COLUMN, MB_FIRST_ROW, MB_FIRST_COLUMN};
    const uint64_t arrived =
        (sent >> shifts[direction]) * lines[direction] & block->inward[direction];
    return mb_depart(block, direction, arrived & block->can_move[direction] & block->slippery,
                     arrived);
}

/* Slides these tiles every way. */
MB_ALWAYS_INLINE mb_departure mb_set_off(mb_ice_block *block, uint64_t tiles)
{
    mb_departure all = {0};
#pragma GCC unroll 4
    for (uint32_t direction = 0; direction < 4; direction++) {
        const uint64_t moving = mb_glide(block, direction, tiles & block->can_move[direction]);
        const mb_departure one =
            mb_depart(block, direction, moving, mb_step_within(moving, direction));
        all = (mb_departure){all.stops | one.stops, all.crossings | one.crossings << direction};
    }
    return all;
}

#if MB_HAS_AVX2_PATH
#include <immintrin.h>

typedef uint64_t mb_lanes __attribute__((vector_size(32), aligned(8), may_alias));

#define MB_LANES(array) (*(mb_lanes *)(array))

MB_TARGET_AVX2 MB_ALWAYS_INLINE mb_lanes mb_advance_lanes(mb_lanes tiles, uint64_t distance)
{
    const mb_lanes bits = (mb_lanes){1, 8, 63, 56} * distance % 64;
    return tiles << bits | tiles >> (64 - bits);
}

MB_TARGET_AVX2 MB_ALWAYS_INLINE uint64_t mb_join_lanes(mb_lanes lanes)
{
    const __m128i halves =
        _mm256_castsi256_si128((__m256i)lanes) | _mm256_extracti128_si256((__m256i)lanes, 1);
    return (uint64_t)_mm_cvtsi128_si64(halves | _mm_unpackhi_epi64(halves, halves));
}

MB_TARGET_AVX2 MB_ALWAYS_INLINE uint32_t mb_differing_lanes(mb_lanes one, mb_lanes other)
{
    return (uint32_t)_mm256_movemask_pd((__m256d)(one == other)) ^ 15;
}

MB_TARGET_AVX2 MB_ALWAYS_INLINE mb_departure mb_set_off_avx2(mb_ice_block *block, uint64_t tiles)
{
    const mb_lanes passes = MB_LANES(block->can_move) & block->slippery,
                   inside = ~MB_LANES(mb_entry_edges);
    mb_lanes moving = MB_LANES(block->can_move) & tiles, through = passes & inside;
#pragma GCC unroll 3
    for (uint64_t distance = 1; distance < 8; distance *= 2) {
        moving |= through & mb_advance_lanes(moving, distance);
        through &= mb_advance_lanes(through, distance);
    }
    const mb_lanes before = MB_LANES(block->sent),
                   after = before | (moving & MB_LANES(mb_exit_edges));
    MB_LANES(block->sent) = after;
    return (mb_departure){mb_join_lanes(mb_advance_lanes(moving, 1) & inside & ~passes),
                          mb_differing_lanes(before, after)};
}
#endif

#endif
