/* rules: weighted
 * mistakes: slow-visited-list
 * Tiles wait in a list for each total, and those already met are looked up in a linked list.
 */
#include <stdio.h>
#include <string.h>

#define SIDE 2048

struct cell {
    int x, y;
    struct cell *next_due, *next_seen;
};

static char level[SIDE][SIDE + 1];
static struct cell pool[SIDE * SIDE], *due[10], *seen;
static int allocated, waiting, width, height;

static int contains(const struct cell *list, int x, int y)
{
    while (list != NULL && (list->x != x || list->y != y))
        list = list->next_seen;
    return list != NULL;
}

static void schedule(int x, int y, int total)
{
    struct cell *c = &pool[allocated++];
    *c = (struct cell){x, y, due[total % 10], seen};
    due[total % 10] = seen = c;
    waiting++;
}

static void consider(int x, int y, int total)
{
    if (x < 0 || x >= width || y < 0 || y >= height || level[y][x] == '0')
        return;
    if (!contains(seen, x, y))
        schedule(x, y, total + level[y][x] - '0');
}

int main(void)
{
    while (height < SIDE && scanf("%2048s", level[height]) == 1)
        height++;
    width = (int)strlen(level[0]);
    schedule(0, 0, 0);
    for (int total = 0; waiting > 0; total++) {
        while (due[total % 10] != NULL) {
            const struct cell *c = due[total % 10];
            due[total % 10] = c->next_due;
            waiting--;
            if (c->x == width - 1 && c->y == height - 1) {
                printf("%d\n", total);
                return 0;
            }
            consider(c->x + 1, c->y, total);
            consider(c->x - 1, c->y, total);
            consider(c->x, c->y + 1, total);
            consider(c->x, c->y - 1, total);
        }
    }
    puts("-1");
    return 0;
}
