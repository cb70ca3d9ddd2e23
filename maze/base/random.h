/* The project's own random numbers, so that a seed names the same maze everywhere. The generator is
 * SplitMix64 (Steele, Lea and Flood, 2014). Start one as `mb_random random = {seed}`. */
#ifndef MB_RANDOM_H
#define MB_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

typedef struct mb_random {
    uint64_t state;
} mb_random;

static inline uint64_t mb_random_next(mb_random *random)
{
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t z = random->state;
    z = (z ^ z >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    z = (z ^ z >> 27) * UINT64_C(0x94d049bb133111eb);
    return z ^ z >> 31;
}

/* From 0 to bound - 1. */
static inline uint32_t mb_random_below(mb_random *random, uint32_t bound)
{
    return (uint32_t)((mb_random_next(random) >> 32) * bound >> 32);
}

/* From low to high, both included. */
static inline int32_t mb_random_between(mb_random *random, int32_t low, int32_t high)
{
    return low + (int32_t)mb_random_below(random, (uint32_t)(high - low + 1));
}

static inline bool mb_random_percent(mb_random *random, uint32_t percent)
{
    return mb_random_below(random, 100) < percent;
}

#endif
