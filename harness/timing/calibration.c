/* Runs are compared by way of this load, so it must never change, and it uses none of the library.
 * It is a small search with a heap, because it must suffer as solvers do: a busy sibling thread
 * slows code that keeps the processor full far more than code that waits on branches or memory. */
#include "harness/timing/machine.h"

#include "harness/support/clock.h"
#include "harness/support/stopwatch.h"

enum { SIDE = 32, STATES = 4 * SIDE * SIDE, SEARCHES = 8 };

/* An entry is a cost above a state. */
typedef struct heap {
    uint64_t entries[4 * STATES];
    uint32_t size;
} heap;

static void rise(heap *frontier, uint32_t hole, uint64_t entry)
{
    for (; hole > 0 && frontier->entries[(hole - 1) / 2] > entry; hole = (hole - 1) / 2)
        frontier->entries[hole] = frontier->entries[(hole - 1) / 2];
    frontier->entries[hole] = entry;
}

static uint64_t pop(heap *frontier)
{
    uint64_t *entries = frontier->entries;
    const uint64_t least = entries[0];
    const uint32_t size = --frontier->size;
    uint32_t hole = 0;
    for (uint32_t child = 1; child < size; child = 2 * hole + 1) {
        child += entries[child + 1] < entries[child];
        entries[hole] = entries[child];
        hole = child;
    }
    rise(frontier, hole, entries[size]);
    return least;
}

static uint32_t scramble(uint32_t bits)
{
    bits = (bits ^ bits >> 15) * 0x2c1b3c6d;
    bits = (bits ^ bits >> 12) * 0x297a2d39;
    return bits ^ bits >> 15;
}

/* Walks a torus, on which a quarter of the tiles are walls and a turn costs 1000. */
static uint64_t search(uint32_t seed)
{
    static const uint32_t steps[] = {1, SIDE, SIDE * SIDE - 1, SIDE * SIDE - SIDE};
    static uint64_t labels[STATES];
    static heap frontier;
    for (uint32_t state = 0; state < STATES; state++)
        labels[state] = UINT64_MAX;
    uint64_t cost = 0;
    for (uint32_t state = 0; state < STATES; state += STATES / 4)
        rise(&frontier, frontier.size++, state);
    while (frontier.size > 0) {
        const uint64_t entry = pop(&frontier);
        const uint32_t state = (uint32_t)entry;
        uint64_t edges[4];
        uint32_t count = 0;
        cost = entry >> 32;
        for (uint32_t heading = 0; heading < 4; heading++) {
            const uint32_t cell = (state / 4 + steps[heading]) % (SIDE * SIDE);
            edges[count] = (cost + (heading == state % 4 ? 1 : 1001)) << 32 | (4 * cell + heading);
            count += (scramble(cell + seed * STATES) % 4 != 0) & (heading != (state + 2) % 4);
        }
        for (const uint64_t *edge = edges; edge < edges + count; edge++)
            if (*edge < labels[(uint32_t)*edge])
                rise(&frontier, frontier.size++, labels[(uint32_t)*edge] = *edge);
    }
    return cost;
}

double time_calibration_ns(void)
{
    volatile uint64_t total = search(0); /* to warm the caches */
    const stopwatch start = start_stopwatch();
    for (uint32_t seed = 1; seed <= SEARCHES; seed++)
        total += search(seed);
    (void)total;
    return read_stopwatch(start).ns;
}

double clock_resolution_ns(void)
{
    uint64_t least = UINT64_MAX;
    for (uint32_t tries = 0; tries < 20; tries++) {
        const uint64_t before = now_ns();
        uint64_t after = before;
        while (after == before)
            after = now_ns();
        least = MB_MIN(least, after - before);
    }
    return (double)least;
}
