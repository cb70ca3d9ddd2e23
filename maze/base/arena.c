#include "maze/base/arena.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "maze/base/sanitizer.h"

enum { ALIGNMENT = 64, SMALLEST_BLOCK = 1 << 16, FIRST_CAPACITY = 32 };

struct mb_block {
    struct mb_block *older;
    size_t size;
    _Alignas(ALIGNMENT) unsigned char bytes[];
};

static size_t aligned(size_t bytes)
{
    return (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
}

static bool add_block(mb_arena *arena, size_t size)
{
    void *memory = NULL;
    if (posix_memalign(&memory, ALIGNMENT, sizeof(struct mb_block) + size) != 0)
        return false;
    struct mb_block *block = memory;
    block->older = arena->blocks;
    block->size = size;
    MB_POISON(block->bytes, size);
    arena->blocks = block;
    arena->offset = 0;
    return true;
}

static bool make_room(mb_arena *arena, size_t bytes)
{
    if (arena->blocks && bytes <= arena->blocks->size - arena->offset)
        return true;
    const size_t wish = arena->next_block_size + SMALLEST_BLOCK;
    arena->next_block_size = 0;
    return (wish > bytes && add_block(arena, wish)) || add_block(arena, bytes);
}

bool mb_charge(mb_arena *arena, size_t bytes)
{
    const size_t limit = arena->limit ? arena->limit : SIZE_MAX / 4;
    if (arena->used > limit || bytes > limit - arena->used) {
        arena->exhausted = true;
        return false;
    }
    arena->used += bytes;
    return true;
}

void *mb_allocate(mb_arena *arena, size_t count, size_t size)
{
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes) || !mb_charge(arena, bytes) ||
        !make_room(arena, aligned(bytes))) {
        arena->exhausted = true;
        return NULL;
    }
    void *memory = arena->blocks->bytes + arena->offset;
    arena->offset += aligned(bytes);
    MB_UNPOISON(memory, bytes);
    return memory;
}

void *mb_allocate_zeroed(mb_arena *arena, size_t count, size_t size)
{
    void *memory = mb_allocate(arena, count, size);
    return memory ? memset(memory, 0, count * size) : NULL;
}

void *mb_grow(mb_arena *arena, void *items, size_t *capacity, size_t size)
{
    const size_t wanted = *capacity ? 2 * *capacity : FIRST_CAPACITY;
    void *larger = mb_allocate(arena, wanted, size);
    if (!larger)
        return NULL;
    if (*capacity)
        memcpy(larger, items, *capacity * size);
    *capacity = wanted;
    return larger;
}

void mb_arena_reset(mb_arena *arena)
{
    if (arena->blocks && arena->blocks->older) {
        /* Trade the blocks for one of their total size, so that like work allocates no more. */
        size_t total = 0;
        for (const struct mb_block *block = arena->blocks; block; block = block->older)
            total += block->size;
        mb_arena_free(arena);
        arena->next_block_size = total;
    } else if (arena->blocks) {
        MB_POISON(arena->blocks->bytes, arena->offset);
    }
    arena->offset = arena->used = 0;
    arena->exhausted = false;
}

void mb_arena_free(mb_arena *arena)
{
    while (arena->blocks) {
        struct mb_block *older = arena->blocks->older;
        MB_UNPOISON(arena->blocks->bytes, arena->blocks->size);
        free(arena->blocks);
        arena->blocks = older;
    }
    *arena = (mb_arena){.limit = arena->limit};
}
