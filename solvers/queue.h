/* A first-in, first-out queue of 64-bit items in a ring that grows. Start one as
 * `mb_queue queue = {.arena = arena}`. */
#ifndef MB_QUEUE_H
#define MB_QUEUE_H

#include <stdint.h>
#include <string.h>

#include "maze/base/arena.h"

typedef struct mb_queue {
    mb_arena *arena;
    uint64_t *items;
    size_t head, size, capacity; /* the capacity is a power of two */
} mb_queue;

/* Without memory the item is dropped and the arena is left exhausted. */
static inline void mb_enqueue(mb_queue *queue, uint64_t item)
{
    if (queue->size == queue->capacity) {
        uint64_t *larger = mb_grow(queue->arena, queue->items, &queue->capacity, sizeof *larger);
        if (!larger)
            return;
        memcpy(larger + queue->size, larger, queue->head * sizeof *larger); /* the wrapped part */
        queue->items = larger;
    }
    queue->items[(queue->head + queue->size++) & (queue->capacity - 1)] = item;
}

static inline uint64_t mb_queue_front(const mb_queue *queue)
{
    return queue->items[queue->head];
}

static inline uint64_t mb_dequeue(mb_queue *queue)
{
    const uint64_t item = mb_queue_front(queue);
    queue->head = (queue->head + 1) & (queue->capacity - 1);
    queue->size--;
    return item;
}

#endif
