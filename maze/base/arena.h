/* An arena hands out memory that is all taken back at once. It is the one place where the library
 * counts, caps and frees memory. A zeroed mb_arena is empty and has no limit. */
#ifndef MB_ARENA_H
#define MB_ARENA_H

#include "maze/base/error.h"

typedef struct mb_arena {
    size_t limit;   /* most bytes to hand out between resets; 0 for no limit */
    size_t used;    /* bytes handed out or charged since the last reset */
    bool exhausted; /* a request has failed since the last reset */

    /* Private. */
    struct mb_block *blocks;
    size_t offset, next_block_size;
} mb_arena;

/* Room for `count` items, aligned to 64 bytes, or NULL past the limit or when memory is out. */
MB_API void *mb_allocate(mb_arena *arena, size_t count, size_t size);
MB_API void *mb_allocate_zeroed(mb_arena *arena, size_t count, size_t size);

/* Doubles an array that came from this arena, or starts one when *capacity is 0. Returns its new
 * address; on failure NULL, and the old array stands. */
MB_API void *mb_grow(mb_arena *arena, void *items, size_t *capacity, size_t size);

/* Counts memory that is held elsewhere against the limit. False when that passes it. */
MB_API bool mb_charge(mb_arena *arena, size_t bytes);

/* Takes everything back, and keeps the memory for reuse. */
MB_API void mb_arena_reset(mb_arena *arena);
MB_API void mb_arena_free(mb_arena *arena);

#endif
