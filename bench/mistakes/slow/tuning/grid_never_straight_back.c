/* rules: grid4
 * mistakes: slow-no-visited
 * Breadth first, marking nothing: a walker only refuses to undo its last step.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX 4096

struct walker {
    int x, y, came, steps;
};

static char maze[MAX][MAX];
static struct walker *queue;
static size_t head, tail, capacity;

static void enqueue(struct walker w)
{
    if (tail == capacity) {
        capacity = capacity ? capacity * 2 : 1024;
        queue = realloc(queue, capacity * sizeof *queue);
        if (queue == NULL)
            exit(EXIT_FAILURE);
    }
    queue[tail++] = w;
}

int main(void)
{
    const int dx[4] = {0, 1, 0, -1}, dy[4] = {-1, 0, 1, 0};
    int height = 0;
    for (; height < MAX && scanf("%4095s", maze[height]) == 1; height++) {
        const char *s = strchr(maze[height], 'S');
        if (s != NULL)
            enqueue((struct walker){(int)(s - maze[height]), height, -1, 0});
    }
    int width = (int)strlen(maze[0]);

    while (head < tail) {
        struct walker w = queue[head++];
        if (maze[w.y][w.x] == 'E') {
            printf("Shortest path: %d steps\n", w.steps);
            return 0;
        }
        if (w.steps >= width * height)
            break;
        for (int d = 0; d < 4; d++) {
            int x = w.x + dx[d], y = w.y + dy[d];
            if (d == w.came || x < 0 || y < 0 || x >= width || y >= height || maze[y][x] == '#')
                continue;
            enqueue((struct walker){x, y, (d + 2) % 4, w.steps + 1});
        }
    }
    printf("No path\n");
    return 0;
}
