/* rules: weighted
 * mistakes: none
 * Dijkstra's search on a heap of 64-bit keys, which closes a tile at its first and best offer.
 */
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define CELLS (1 << 24)

static char grid[CELLS];
static uint64_t pq[CELLS];
static int size;

static void swap(int a, int b)
{
    uint64_t t = pq[a];
    pq[a] = pq[b];
    pq[b] = t;
}

static void pq_add(uint64_t cost, int cell)
{
    pq[++size] = cost << 32 | (uint64_t)cell;
    for (int k = size; k > 1 && pq[k] < pq[k / 2]; k /= 2)
        swap(k, k / 2);
    grid[cell] = '0';
}

static uint64_t pq_take(void)
{
    swap(1, size--);
    for (int k = 2; k <= size; k *= 2) {
        if (k < size && pq[k + 1] < pq[k])
            k++;
        if (pq[k / 2] <= pq[k])
            break;
        swap(k, k / 2);
    }
    return pq[size + 1];
}

int main(void)
{
    int n = (int)fread(grid, 1, CELLS - 1, stdin);
    while (n > 0 && grid[n - 1] == '\n')
        n--;
    int line = (int)strcspn(grid, "\n") + 1;
    pq_add(0, 0);
    while (size > 0) {
        uint64_t key = pq_take(), cost = key >> 32;
        int cell = (int)(key & UINT32_MAX);
        if (cell == n - 1) {
            printf("%llu\n", (unsigned long long)cost);
            return 0;
        }
        const int next[4] = {cell + 1, cell + line, cell - 1, cell - line};
        for (int i = 0; i < 4; i++)
            if (next[i] >= 0 && next[i] < n && grid[next[i]] > '0')
                pq_add(cost + (uint64_t)(grid[next[i]] - '0'), next[i]);
    }
    puts("no path");
    return 0;
}
