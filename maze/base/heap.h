/* A binary min-heap in an array. There is no decrease-key: push the item again, and skip the stale
 * entry when it comes out. Start one as `mb_heap heap = {.arena = arena}`. */
#ifndef MB_HEAP_H
#define MB_HEAP_H

#include <stdint.h>

#include "maze/base/arena.h"

typedef struct mb_heap_entry {
    uint64_t priority;
    uint32_t item;
} mb_heap_entry;

typedef struct mb_heap {
    mb_arena *arena;
    mb_heap_entry *entries;
    size_t size, capacity;
} mb_heap;

/* By field, since AddressSanitizer makes a slow call of every copy of a whole struct. */
static inline void mb_heap_move(mb_heap_entry *entries, size_t from, size_t to)
{
    entries[to].priority = entries[from].priority;
    entries[to].item = entries[from].item;
}

static inline void mb_heap_rise(mb_heap_entry *entries, size_t hole, mb_heap_entry entry)
{
    for (; hole > 0 && entries[(hole - 1) / 2].priority > entry.priority; hole = (hole - 1) / 2)
        mb_heap_move(entries, (hole - 1) / 2, hole);
    entries[hole] = entry;
}

/* Without memory the entry is dropped and the arena is left exhausted. */
static inline void mb_heap_push(mb_heap *heap, uint64_t priority, uint32_t item)
{
    if (heap->size == heap->capacity) {
        mb_heap_entry *larger =
            (mb_heap_entry *)mb_grow(heap->arena, heap->entries, &heap->capacity, sizeof *larger);
        if (!larger)
            return;
        heap->entries = larger;
    }
    const mb_heap_entry entry = {priority, item};
    mb_heap_rise(heap->entries, heap->size++, entry);
}

/* The heap must not be empty. The hole at the root sinks to a leaf and the last entry rises from
 * there (Floyd's way), which takes one comparison a level and no unpredictable branch. */
static inline mb_heap_entry mb_heap_pop(mb_heap *heap)
{
    mb_heap_entry *entries = heap->entries;
    const mb_heap_entry least = entries[0];
    const size_t size = --heap->size;
    size_t hole = 0;
    for (size_t child = 1; child < size; child = 2 * hole + 1) {
        child += entries[child + 1].priority < entries[child].priority;
        mb_heap_move(entries, child, hole);
        hole = child;
    }
    if (hole < size)
        mb_heap_rise(entries, hole, entries[size]);
    return least;
}

#endif
