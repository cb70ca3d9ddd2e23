/* Runs are compared by way of this load, so it must never change, and it uses none of the library.
 * It is a flood through a random field, because what slows that also slows a solver: a busy sibling
 * thread, a lower clock, a shared cache. */
#include "harness/timing/calibration.h"

#include "harness/support/clock.h"

enum { SIDE = 256, CELLS = SIDE * SIDE, FLOODS = 2 };

static uint32_t flood(uint32_t seed)
{
    static uint32_t distance[CELLS], queue[CELLS];
    for (uint32_t cell = 0; cell < CELLS; cell++) {
        seed = seed * 1664525 + 1013904223;
        distance[cell] = seed >> 30 == 0 && cell >= SIDE ? 0 : UINT32_MAX;
    }
    uint32_t tail = 0;
    queue[tail++] = distance[0] = 0;
    for (uint32_t head = 0; head < tail; head++) {
        const uint32_t cell = queue[head], steps[] = {1, SIDE, CELLS - 1, CELLS - SIDE};
        for (uint32_t i = 0; i < 4; i++) {
            const uint32_t next = (cell + steps[i]) % CELLS;
            if (distance[next] == UINT32_MAX) {
                distance[next] = distance[cell] + 1;
                queue[tail++] = next;
            }
        }
    }
    return tail;
}

double time_calibration_ns(void)
{
    volatile uint32_t reached = flood(0); /* to warm the caches */
    const uint64_t start = now_ns();
    for (uint32_t seed = 1; seed <= FLOODS; seed++)
        reached += flood(seed);
    (void)reached;
    return (double)(now_ns() - start);
}

double clock_resolution_ns(void)
{
    uint64_t least = UINT64_MAX;
    for (uint32_t trial = 0; trial < 20; trial++) {
        const uint64_t before = now_ns();
        uint64_t after = before;
        while (after == before)
            after = now_ns();
        least = after - before < least ? after - before : least;
    }
    return (double)least;
}
