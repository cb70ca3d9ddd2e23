/* A priority queue for octile searches that sorts only roughly: a ring of buckets, each a stack of
 * the items whose priorities lie within a fraction of a step of each other. Pushing and popping
 * take a few instructions and no comparison of items.
 *
 * A search stays exact on it if it expands a node again whenever its label improves, and goes on
 * until mb_bucket_floor() reaches the best cost found. Priorities must not fall below that floor,
 * or rise above it by more than the span given at the start. */
#ifndef MB_BUCKETS_H
#define MB_BUCKETS_H

#include "maze/base/bits.h"
#include "solvers/search.h"

enum { MB_BUCKET_SHIFT = 29 }; /* two fifths of a step */

typedef struct mb_waiting {
    mb_cost cost;
    uint32_t item, detail, origin; /* the caller's */
    uint32_t below;                /* in its bucket; 0 at the bottom */
} mb_waiting;

typedef struct mb_buckets {
    mb_arena *arena;
    mb_waiting *entries; /* entry 0 is unused */
    size_t used, capacity, size;
    uint64_t *filled; /* a bit for each bucket, without which its top means nothing */
    uint32_t *tops;
    uint64_t mask, current;
} mb_buckets;

static inline bool mb_open_buckets(mb_buckets *queue, mb_arena *arena, mb_cost floor, mb_cost span)
{
    enum { FIRST_CAPACITY = 1024 };
    const size_t count = (size_t)2 << mb_highest_bit((span >> MB_BUCKET_SHIFT) + 64);
    *queue = (mb_buckets){arena, .used = 1, .capacity = FIRST_CAPACITY, .mask = count - 1,
                          .current = floor >> MB_BUCKET_SHIFT};
    queue->entries = mb_allocate(arena, FIRST_CAPACITY, sizeof *queue->entries);
    queue->filled = mb_allocate_zeroed(arena, count / 64, sizeof *queue->filled);
    queue->tops = mb_allocate(arena, count, sizeof *queue->tops);
    return !arena->exhausted;
}

/* Readies an empty queue for another search from priority 0. */
static inline void mb_rewind_buckets(mb_buckets *queue)
{
    queue->used = 1;
    queue->current = 0;
}

/* Without memory the item is dropped and the arena is left exhausted. */
MB_ALWAYS_INLINE void mb_bucket_push(mb_buckets *queue, mb_cost priority, mb_waiting entry)
{
    if (__builtin_expect(queue->used == queue->capacity, 0)) {
        size_t capacity = queue->capacity;
        mb_waiting *larger = mb_grow(queue->arena, queue->entries, &capacity, sizeof *larger);
        if (!larger)
            return;
        queue->entries = larger;
        queue->capacity = capacity;
    }
    const size_t bucket = (size_t)(priority >> MB_BUCKET_SHIFT & queue->mask);
    entry.below = queue->tops[bucket] & -(uint32_t)mb_bit(queue->filled, bucket);
    mb_set_bit(queue->filled, bucket);
    queue->tops[bucket] = (uint32_t)queue->used;
    queue->entries[queue->used++] = entry;
    queue->size++;
}

/* The queue must not be empty. */
MB_ALWAYS_INLINE mb_waiting mb_bucket_pop(mb_buckets *queue)
{
    uint64_t ahead = queue->filled[(queue->current & queue->mask) / 64] >> queue->current % 64;
    while (ahead == 0) {
        queue->current = (queue->current | 63) + 1;
        ahead = queue->filled[(queue->current & queue->mask) / 64];
    }
    queue->current += mb_lowest_bit(ahead);
    const size_t bucket = (size_t)(queue->current & queue->mask);
    const mb_waiting entry = queue->entries[queue->tops[bucket]];
    queue->tops[bucket] = entry.below;
    queue->filled[bucket / 64] ^= (uint64_t)(entry.below == 0) << bucket % 64;
    queue->size--;
    return entry;
}

/* No item that is in the queue, or was the last to leave it, has a lower priority. */
static inline mb_cost mb_bucket_floor(const mb_buckets *queue)
{
    return queue->current << MB_BUCKET_SHIFT;
}

#endif
