/* rules: weighted
 * mistakes: slow-mark-on-pop
 * A tile is pushed until it has been popped, and a tile that is popped again is expanded again.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int cost, row, col;
} item;

static char cave[4096][4096], done[4096][4096];
static item *heap;
static size_t count, room;

static void push(item it)
{
    if (count + 2 > room && !(heap = realloc(heap, (room = 2 * room + 64) * sizeof *heap)))
        exit(1);
    size_t i = ++count;
    for (; i > 1 && heap[i / 2].cost > it.cost; i /= 2)
        heap[i] = heap[i / 2];
    heap[i] = it;
}

static item pop(void)
{
    item top = heap[1], last = heap[count--];
    size_t i = 1;
    for (size_t child = 2; child <= count; i = child, child *= 2) {
        if (child < count && heap[child + 1].cost < heap[child].cost)
            child++;
        if (heap[child].cost >= last.cost)
            break;
        heap[i] = heap[child];
    }
    heap[i] = last;
    return top;
}

int main(void)
{
    static const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    int rows = 0;
    while (rows < 4096 && scanf("%4095s", cave[rows]) == 1)
        rows++;
    int cols = (int)strlen(cave[0]);
    push((item){0, 0, 0});
    while (count > 0) {
        item at = pop();
        if (at.row == rows - 1 && at.col == cols - 1) {
            printf("%d\n", at.cost);
            return 0;
        }
        done[at.row][at.col] = 1;
        for (int d = 0; d < 4; d++) {
            int r = at.row + dr[d], c = at.col + dc[d];
            if (r >= 0 && r < rows && c >= 0 && c < cols && cave[r][c] != '0' && !done[r][c])
                push((item){at.cost + cave[r][c] - '0', r, c});
        }
    }
    puts("-1");
    return 0;
}
