#include "maze/weights.h"

#include "maze/base/bits.h"
#include "maze/base/cpu.h"

#if MB_HAS_AVX2_PATH
#include <immintrin.h>
#endif

bool mb_grid_create_weighted(mb_grid *grid, int64_t width, int64_t height, size_t cell_size,
                             mb_arena *arena, mb_error *error)
{
    if (!mb_grid_shape(grid, width, height, error))
        return false;
    grid->open = mb_allocate_zeroed(arena, mb_weighted_size(grid, cell_size), 1);
    return grid->open || mb_fail_memory(error);
}

/* Bit i is set if run[i] is no wall. */
typedef uint64_t open_finder(const mb_weight run[64]);

MB_ALWAYS_INLINE uint64_t open_among(const mb_weight run[64])
{
    uint8_t flags[64];
    for (size_t i = 0; i < 64; i++)
        flags[i] = run[i] > 0;
    uint64_t open = 0;
#pragma GCC unroll 8
    for (size_t i = 0; i < 64; i += 8)
        open |= mb_gather_low_bits(mb_little_word(flags + i)) << i;
    return open;
}

enum { LANES = 16, MOST_RUNS = 1 << 14 /* whose sums fit 32 bits */ };

/* Each array can be kept in a vector or two. */
typedef struct tally {
    mb_weight below_least[LANES], most[LANES];
    uint32_t sums[LANES];
} tally;

MB_ALWAYS_INLINE void add_run(tally *restrict all, const mb_weight run[restrict 64])
{
#pragma GCC unroll 1
    for (size_t i = 0; i < LANES; i++)
#pragma GCC unroll 4
        for (size_t k = i; k < i + 64; k += LANES) {
            const mb_weight below = (mb_weight)(run[k] - 1); /* a wall wraps round */
            all->below_least[i] = MB_MIN(all->below_least[i], below);
            all->most[i] = MB_MAX(all->most[i], run[k]);
            all->sums[i] += run[k];
        }
}

MB_ALWAYS_INLINE uint64_t take_sums(tally *all)
{
    uint64_t total = 0;
    for (size_t i = 0; i < LANES; i++)
        total += all->sums[i];
    memset(all->sums, 0, sizeof all->sums);
    return total;
}

/* The margins, and words that hold only padding, are wall already. */
MB_ALWAYS_INLINE void finish(mb_grid grid, open_finder *find_open)
{
    mb_weights *weights = mb_weights_of(&grid);
    tally all = {0};
    memset(all.below_least, 0xff, sizeof all.below_least);
    uint64_t total = 0, runs = 0;
    for (mb_point at = {0, 0}; at.y < grid.height; at.y++)
        for (at.x = 0; at.x < grid.width; at.x += 64) {
            const mb_cell first = mb_cell_at(&grid, at);
            grid.open[first / 64] = find_open(weights->of + first);
            add_run(&all, weights->of + first);
            if (++runs % MOST_RUNS == 0)
                total += take_sums(&all);
        }
    mb_weight below_least = MB_MAX_WEIGHT, most = 0;
    for (size_t i = 0; i < LANES; i++) {
        below_least = MB_MIN(below_least, all.below_least[i]);
        most = MB_MAX(most, all.most[i]);
    }
    weights->total = total + take_sums(&all);
    weights->least = (mb_weight)(below_least + 1);
    weights->most = most;
}

#if MB_HAS_AVX2_PATH
MB_TARGET_AVX2 MB_ALWAYS_INLINE uint64_t open_among_avx2(const mb_weight run[64])
{
    uint64_t walls = 0;
    for (size_t i = 0; i < 64; i += 32) {
        const __m256i bytes = _mm256_packs_epi16(_mm256_loadu_si256((const void *)(run + i)),
                                                 _mm256_loadu_si256((const void *)(run + i + 16)));
        const __m256i in_order = _mm256_permute4x64_epi64(bytes, _MM_SHUFFLE(3, 1, 2, 0));
        walls |= (uint64_t)(uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(in_order, (__m256i){0}))
                 << i;
    }
    return ~walls;
}

MB_TARGET_AVX2 static void finish_with_avx2(const mb_grid *grid)
{
    finish(*grid, open_among_avx2);
}
#endif

void mb_finish_weights(const mb_grid *grid)
{
#if MB_HAS_AVX2_PATH
    if (mb_cpu_path_in_use() == MB_CPU_AVX2)
        finish_with_avx2(grid);
    else
#endif
        finish(*grid, open_among);
}
