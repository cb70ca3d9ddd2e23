/* rules: grid4
 * mistakes: slow-no-visited
 * Breadth-first search that queues every open neighbour, up to as many steps as there are tiles.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct walker {
    int x, y, steps;
};

static char maze[2048][2049];
static struct walker *fifo;
static size_t front, back, capacity;
static int width, height;

static void enqueue(int x, int y, int steps)
{
    if (x < 0 || y < 0 || x >= width || y >= height || maze[y][x] == '#')
        return;
    if (back == capacity) {
        capacity = capacity ? capacity * 2 : 256;
        struct walker *bigger = realloc(fifo, capacity * sizeof *fifo);
        if (bigger == NULL)
            exit(EXIT_FAILURE);
        fifo = bigger;
    }
    fifo[back++] = (struct walker){x, y, steps};
}

int main(void)
{
    while (height < 2048 && scanf("%2048s", maze[height]) == 1)
        height++;
    width = (int)strlen(maze[0]);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            if (maze[y][x] == 'S')
                enqueue(x, y, 0);
    while (front < back && fifo[front].steps <= width * height) {
        struct walker w = fifo[front++];
        if (maze[w.y][w.x] == 'E') {
            printf("%d\n", w.steps);
            return 0;
        }
        enqueue(w.x + 1, w.y, w.steps + 1);
        enqueue(w.x, w.y + 1, w.steps + 1);
        enqueue(w.x - 1, w.y, w.steps + 1);
        enqueue(w.x, w.y - 1, w.steps + 1);
    }
    printf("no path\n");
    return 0;
}
