/* Named operations on 64-bit words and on arrays of them. */
#ifndef MB_BITS_H
#define MB_BITS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "maze/base/sanitizer.h"

/* Forced inlining makes functions so large that instrumenting one takes minutes. */
#if MB_SANITIZED
#define MB_ALWAYS_INLINE static inline
#else
#define MB_ALWAYS_INLINE static inline __attribute__((always_inline))
#endif

#define MB_COUNT(array) (sizeof(array) / sizeof(array)[0])
#define MB_MIN(a, b) ((a) < (b) ? (a) : (b))
#define MB_MAX(a, b) ((a) > (b) ? (a) : (b))

/* The word must not be 0. */
static inline uint32_t mb_lowest_bit(uint64_t word)
{
    return (uint32_t)__builtin_ctzll(word);
}

/* The word must not be 0. */
static inline uint32_t mb_highest_bit(uint64_t word)
{
    return 63 - (uint32_t)__builtin_clzll(word);
}

static inline uint32_t mb_count_bits(uint64_t word)
{
    return (uint32_t)__builtin_popcountll(word);
}

/* Eight bytes as a word, the first lowest. */
static inline uint64_t mb_little_word(const void *bytes)
{
    uint64_t word = 0;
    memcpy(&word, bytes, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return word;
}

/* Each byte must be 0 or 1. Bit i of the result is byte i. */
static inline uint64_t mb_gather_low_bits(uint64_t bytes)
{
    return bytes * UINT64_C(0x0102040810204080) >> 56;
}

static inline size_t mb_words_for(size_t bits)
{
    return (bits + 63) / 64;
}

static inline void mb_set_bit(uint64_t *words, size_t index)
{
    words[index / 64] |= UINT64_C(1) << (index % 64);
}

static inline void mb_clear_bit(uint64_t *words, size_t index)
{
    words[index / 64] &= ~(UINT64_C(1) << (index % 64));
}

/* Sets the bit, and tells whether it was clear. */
static inline bool mb_claim_bit(uint64_t *words, size_t index)
{
    const bool was_clear = !(words[index / 64] >> (index % 64) & 1);
    mb_set_bit(words, index);
    return was_clear;
}

#endif
