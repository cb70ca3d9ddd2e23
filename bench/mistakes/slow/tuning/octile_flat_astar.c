/* rules: octile
 * mistakes: none
 * A* over a flat array, with the octile distance and a heap whose stale entries are skipped.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CELLS (1 << 23)
#define ROOT2 1.4142135623730951

static char map[CELLS], closed[CELLS];
static double g[CELLS];
static struct entry {
    double f;
    int cell;
} heap[CELLS];
static int size, stride, goal, count;

static int is_open(int cell)
{
    return cell >= 0 && cell < size && map[cell] != '#' && map[cell] != '\n';
}

static void relax(int cell, double cost)
{
    if (closed[cell] || (g[cell] > 0 && g[cell] <= cost))
        return;
    g[cell] = cost;
    int dx = abs(cell % stride - goal % stride), dy = abs(cell / stride - goal / stride);
    struct entry e = {cost + dx + dy + (ROOT2 - 2) * (dx < dy ? dx : dy), cell};
    int i = ++count;
    for (; i > 1 && e.f < heap[i / 2].f; i /= 2)
        heap[i] = heap[i / 2];
    heap[i] = e;
}

static int take(void)
{
    int cell = heap[1].cell, i = 1;
    struct entry last = heap[count--];
    for (int k = 2; k <= count; i = k, k *= 2) {
        k += k < count && heap[k + 1].f < heap[k].f;
        if (last.f <= heap[k].f)
            break;
        heap[i] = heap[k];
    }
    heap[i] = last;
    return cell;
}

int main(void)
{
    size = (int)fread(map, 1, CELLS - 1, stdin);
    stride = (int)strcspn(map, "\n") + 1;
    goal = (int)strcspn(map, "E");
    relax((int)strcspn(map, "S"), 0);
    while (count && !closed[goal]) {
        int at = take();
        if (closed[at])
            continue;
        closed[at] = 1;
        for (int dy = -stride; dy <= stride; dy += stride)
            for (int dx = -1; dx <= 1; dx++)
                if (is_open(at + dx) && is_open(at + dy) && is_open(at + dx + dy))
                    relax(at + dx + dy, g[at] + (dx && dy ? ROOT2 : 1));
    }
    printf("%.6f\n", closed[goal] ? g[goal] : -1.0);
    return 0;
}
