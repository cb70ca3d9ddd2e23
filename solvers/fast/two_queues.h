/* A priority queue for Dijkstra's algorithm when an edge has one of two costs.
 *
 * States are settled in order of cost, so the offers made by each kind of edge come in order too,
 * and a plain queue for each kind keeps them sorted. The cheapest offer of all is at the front of
 * one of the two. An offer holds its cost modulo 2^32, so an edge must cost less than that. */
#ifndef MB_TWO_QUEUES_H
#define MB_TWO_QUEUES_H

#include "maze/base/bits.h"
#include "maze/maze.h"
#include "solvers/queue.h"

enum { MB_FIRST_OFFERS = 64 };

/* It points into itself, so that a short search allocates nothing, and must not be copied. */
typedef struct mb_two_queues {
    mb_queue by_kind[2];
    mb_cost cost; /* of the last offer taken */
    uint64_t first_offers[2][MB_FIRST_OFFERS];
} mb_two_queues;

static inline void mb_open_two_queues(mb_two_queues *queues, mb_arena *arena)
{
    for (size_t kind = 0; kind < 2; kind++)
        queues->by_kind[kind] =
            (mb_queue){arena, queues->first_offers[kind], .capacity = MB_FIRST_OFFERS};
    queues->cost = 0;
}

static inline size_t mb_offers_waiting(const mb_two_queues *queues)
{
    return queues->by_kind[0].size + queues->by_kind[1].size;
}

MB_ALWAYS_INLINE void mb_offer(mb_two_queues *queues, size_t kind, mb_cost cost, uint32_t item)
{
    mb_enqueue(&queues->by_kind[kind], cost << 32 | item);
}

MB_ALWAYS_INLINE uint32_t mb_excess_of_front(const mb_queue *queue, mb_cost cost)
{
    return queue->size > 0 ? (uint32_t)((mb_queue_front(queue) >> 32) - cost) : UINT32_MAX;
}

/* Returns the item of the cheapest offer, and raises `cost` to that offer's. There must be one. */
MB_ALWAYS_INLINE uint32_t mb_take_offer(mb_two_queues *queues)
{
    const uint32_t first = mb_excess_of_front(&queues->by_kind[0], queues->cost),
                   second = mb_excess_of_front(&queues->by_kind[1], queues->cost);
    if (first <= second) {
        queues->cost += first;
        return (uint32_t)mb_dequeue(&queues->by_kind[0]);
    }
    queues->cost += second;
    return (uint32_t)mb_dequeue(&queues->by_kind[1]);
}

#endif
