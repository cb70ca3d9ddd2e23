/* rules: reindeer
 * mistakes: slow-scan-minimum
 * Dijkstra's search that keeps its frontier in a linked list and walks it for the lowest score.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SIDE 2048

struct node {
    int x, y, dir;
    long score;
    struct node *next;
};

static char map[SIDE][SIDE];
static long best[SIDE][SIDE][4]; /* the score plus one, or 0 if not reached */
static struct node *pool;

static void offer(int x, int y, int dir, long score)
{
    if (map[y][x] == '#' || (best[y][x][dir] && best[y][x][dir] <= score + 1))
        return;
    best[y][x][dir] = score + 1;
    struct node *n = malloc(sizeof *n);
    if (!n)
        exit(1);
    *n = (struct node){x, y, dir, score, pool};
    pool = n;
}

static struct node take_lowest(void)
{
    struct node **lowest = &pool;
    for (struct node **link = &pool; *link; link = &(*link)->next)
        if ((*link)->score < (*lowest)->score)
            lowest = link;
    struct node *found = *lowest, copy = *found;
    *lowest = found->next;
    free(found);
    return copy;
}

int main(void)
{
    const int dx[4] = {1, 0, -1, 0}, dy[4] = {0, 1, 0, -1};
    for (int y = 0; y < SIDE && fgets(map[y], SIDE, stdin); y++) {
        const char *s = strchr(map[y], 'S');
        if (s)
            offer((int)(s - map[y]), y, 0, 0);
    }
    while (pool) {
        struct node n = take_lowest();
        if (map[n.y][n.x] == 'E') {
            printf("%ld\n", n.score);
            return 0;
        }
        if (n.score >= best[n.y][n.x][n.dir])
            continue;
        offer(n.x + dx[n.dir], n.y + dy[n.dir], n.dir, n.score + 1);
        offer(n.x, n.y, (n.dir + 1) % 4, n.score + 1000);
        offer(n.x, n.y, (n.dir + 3) % 4, n.score + 1000);
    }
    puts("no path");
    return 0;
}
