/* rules: reindeer
 * mistakes: none
 * Dijkstra's search with one first-in, first-out queue for steps and another for turns.
 */
#include <stdio.h>
#include <string.h>

#define SIDE 2048
#define RING (1U << 22)

typedef struct {
    long long score;
    int x, y, heading;
} node;

typedef struct {
    node slots[RING];
    unsigned out, in;
} fifo;

static char maze[SIDE][SIDE], settled[SIDE][SIDE][4];
static fifo steps, turns;

static void offer(fifo *q, node n)
{
    if (maze[n.y][n.x] != '#' && !settled[n.y][n.x][n.heading])
        q->slots[q->in++ % RING] = n;
}

static node cheapest(void)
{
    fifo *q = steps.out == steps.in ? &turns : &steps;
    if (turns.out != turns.in &&
        turns.slots[turns.out % RING].score < q->slots[q->out % RING].score)
        q = &turns;
    return q->slots[q->out++ % RING];
}

int main(void)
{
    static const int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};
    for (int y = 0; y < SIDE && fgets(maze[y], SIDE, stdin); y++)
        if (strchr(maze[y], 'S'))
            offer(&steps, (node){0, (int)strcspn(maze[y], "S"), y, 0});

    while (steps.out != steps.in || turns.out != turns.in) {
        node n = cheapest();
        if (settled[n.y][n.x][n.heading])
            continue;
        settled[n.y][n.x][n.heading] = 1;
        if (maze[n.y][n.x] == 'E') {
            printf("Lowest score: %lld\n", n.score);
            return 0;
        }
        offer(&steps, (node){n.score + 1, n.x + dx[n.heading], n.y + dy[n.heading], n.heading});
        offer(&turns, (node){n.score + 1000, n.x, n.y, (n.heading + 1) & 3});
        offer(&turns, (node){n.score + 1000, n.x, n.y, (n.heading + 3) & 3});
    }
    puts("no path");
    return 0;
}
