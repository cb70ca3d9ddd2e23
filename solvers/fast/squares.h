/* A square is 16 by 16 tiles in one vector: a line of 16 bits in each of 16 lanes. It serves where
 * a search's front is broad, as blocks.h does where it is narrow. Arrays of squares have a ring of
 * empty ones round them.
 *
 * Squares are passed by address, since the portable path has no register that holds one. */
#ifndef MB_SQUARES_H
#define MB_SQUARES_H

#include "maze/base/bits.h"
#include "maze/base/cpu.h"
#include "maze/grid.h"

#if MB_HAS_AVX2_PATH
#include <immintrin.h>
#endif

enum { MB_SIDE = 16 };

typedef uint16_t mb_square __attribute__((vector_size(2 * MB_SIDE), aligned(2), may_alias));
typedef uint64_t mb_square_words __attribute__((vector_size(2 * MB_SIDE)));

typedef struct mb_square_layout {
    uint32_t across, down;
    uint32_t pitch; /* from one row of squares to the next */
    uint32_t count; /* the ring included */
} mb_square_layout;

/* One empty square serves as the ring at the end of a row and at the start of the next. */
static inline mb_square_layout mb_square_layout_for(const mb_grid *grid)
{
    const uint32_t across = ((uint32_t)grid->width + MB_SIDE - 1) / MB_SIDE,
                   down = ((uint32_t)grid->height + MB_SIDE - 1) / MB_SIDE;
    return (mb_square_layout){across, down, across + 1, (across + 1) * (down + 2) + 1};
}

static inline uint32_t mb_square_of(mb_square_layout layout, mb_point tile)
{
    return ((uint32_t)tile.y / MB_SIDE + 1) * layout.pitch + (uint32_t)tile.x / MB_SIDE + 1;
}

static inline uint32_t mb_next_square(uint32_t pitch, uint32_t index, mb_direction way)
{
    const uint32_t step = way % 2 ? pitch : 1;
    return way < 2 ? index + step : index - step;
}

/* The two numbers may count from the corner of the grid. */
MB_ALWAYS_INLINE bool mb_square_bit(const mb_square *set, int32_t lane, int32_t bit)
{
    return (*set)[(uint32_t)lane % MB_SIDE] >> (uint32_t)bit % MB_SIDE & 1;
}

MB_ALWAYS_INLINE void mb_set_square_bit(mb_square *set, int32_t lane, int32_t bit)
{
    (*set)[(uint32_t)lane % MB_SIDE] |= (uint16_t)(1U << (uint32_t)bit % MB_SIDE);
}

#define MB_LOW_BITS_OF_LANES UINT64_C(0x0001000100010001) /* of four lanes in a word */

/* The union of a word's four lanes, with lane i shifted up by i. No two may then share a bit. */
MB_ALWAYS_INLINE uint32_t mb_gather_lanes(uint64_t lanes)
{
    return (uint32_t)(lanes * UINT64_C(0x0001000200040008) >> 48);
}

MB_ALWAYS_INLINE uint32_t mb_count_tiles_of(const mb_square *set)
{
    const mb_square_words words = (mb_square_words)*set;
    return mb_count_bits(words[0]) + mb_count_bits(words[1]) + mb_count_bits(words[2]) +
           mb_count_bits(words[3]);
}

/* What the compiler does not do well by itself. A search is compiled once with each of the two. */
typedef struct mb_square_tools {
    bool (*overlap)(const mb_square *one, const mb_square *other);
    /* Towards higher lanes, by 1, 2, 4, 8 or minus one of those. Blank lanes come in. */
    void (*shift_lanes)(mb_square *set, int32_t lanes);
    void (*fill_with_lane)(mb_square *set, int32_t lane); /* the first or the last */
} mb_square_tools;

MB_ALWAYS_INLINE bool mb_overlap(const mb_square *one, const mb_square *other)
{
    const mb_square_words words = (mb_square_words)(*one & *other);
    return (words[0] | words[1] | words[2] | words[3]) != 0;
}

/* This one takes any number up to 16. */
MB_ALWAYS_INLINE void mb_shift_lanes(mb_square *set, int32_t lanes)
{
    const mb_square padded[3] = {{0}, *set, {0}};
    *set = *(const mb_square *)((const uint16_t *)padded + MB_SIDE - lanes);
}

MB_ALWAYS_INLINE void mb_fill_with_lane(mb_square *set, int32_t lane)
{
    const uint64_t word = (*set)[lane] * MB_LOW_BITS_OF_LANES;
    *set = (mb_square)(mb_square_words){word, word, word, word};
}

#define MB_PORTABLE_TOOLS ((mb_square_tools){mb_overlap, mb_shift_lanes, mb_fill_with_lane})

#if MB_HAS_AVX2_PATH
MB_TARGET_AVX2 MB_ALWAYS_INLINE bool mb_overlap_avx2(const mb_square *one, const mb_square *other)
{
    return !_mm256_testz_si256((__m256i)*one, (__m256i)*other);
}

MB_TARGET_AVX2 MB_ALWAYS_INLINE void mb_shift_lanes_avx2(mb_square *set, int32_t lanes)
{
    const __m256i own = (__m256i)*set, up = _mm256_permute2x128_si256(own, own, 0x08),
                  down = _mm256_permute2x128_si256(own, own, 0x81);
    *set = (mb_square)(lanes == 1    ? _mm256_alignr_epi8(own, up, 14)
                       : lanes == 2  ? _mm256_alignr_epi8(own, up, 12)
                       : lanes == 4  ? _mm256_alignr_epi8(own, up, 8)
                       : lanes == 8  ? up
                       : lanes == -1 ? _mm256_alignr_epi8(down, own, 2)
                       : lanes == -2 ? _mm256_alignr_epi8(down, own, 4)
                       : lanes == -4 ? _mm256_alignr_epi8(down, own, 8)
                                     : down);
}

MB_TARGET_AVX2 MB_ALWAYS_INLINE void mb_fill_with_lane_avx2(mb_square *set, int32_t lane)
{
    const __m256i own = (__m256i)*set;
    *set =
        (mb_square)(lane == 0 ? _mm256_broadcastw_epi16(_mm256_castsi256_si128(own))
                              : _mm256_permute4x64_epi64(_mm256_shufflehi_epi16(own, 0xff), 0xff));
}

#define MB_AVX2_TOOLS \
    ((mb_square_tools){mb_overlap_avx2, mb_shift_lanes_avx2, mb_fill_with_lane_avx2})
#endif

#endif
