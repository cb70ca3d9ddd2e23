/* rules: octile
 * mistakes: slow-copies-path
 * Dijkstra's search on a heap whose entries each own a copy of their whole route.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static struct route {
    double length;
    int count, *cells;
} heap[1 << 22], walk, last;
static char level[1 << 23];
static double best[1 << 23];
static int routes, bytes, pitch;

static void extend(int cell, double length)
{
    if (best[cell] <= length)
        return;
    int *cells = malloc(sizeof(int) * (size_t)(walk.count + 1)), i = ++routes;
    if (!cells)
        abort();
    for (int k = 0; k < walk.count; k++)
        cells[k] = walk.cells[k];
    cells[walk.count] = cell;
    best[cell] = length;
    for (; i > 1 && heap[i / 2].length > length; i /= 2)
        heap[i] = heap[i / 2];
    heap[i] = (struct route){length, walk.count + 1, cells};
}

static int ground(int cell)
{
    return cell >= 0 && cell < bytes && strchr(".SE", level[cell]);
}

int main(void)
{
    bytes = (int)fread(level, 1, sizeof level - 1, stdin);
    pitch = (int)strcspn(level, "\n") + 1;
    for (int i = 0; i < bytes; i++)
        best[i] = 1e18;
    for (extend((int)strcspn(level, "S"), 0); routes > 0; free(walk.cells)) {
        walk = heap[1];
        last = heap[routes--];
        int i = 1, at = walk.cells[walk.count - 1];
        for (int kid = 2; kid <= routes; i = kid, kid *= 2) {
            kid += kid < routes && heap[kid + 1].length < heap[kid].length;
            if (heap[kid].length >= last.length)
                break;
            heap[i] = heap[kid];
        }
        heap[i] = last;
        if (level[at] == 'E') {
            for (int k = 0; k < walk.count; k++)
                printf("(%d, %d) ", walk.cells[k] % pitch, walk.cells[k] / pitch);
            return 0;
        }
        for (int n = 0; n < 9 && walk.length <= best[at]; n++) {
            int across = n % 3 - 1, down = (n / 3 - 1) * pitch;
            if (ground(at + across) && ground(at + down) && ground(at + across + down))
                extend(at + across + down, walk.length + (across && down ? 1.41421356237 : 1));
        }
    }
    puts("no path");
    return 0;
}
