/* rules: grid4
 * mistakes: none
 * Breadth first on a linked queue, where a tile is walled up as soon as it is queued.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SIDE 4096

struct node {
    int x, y, steps;
    struct node *next;
};

static char maze[SIDE][SIDE];
static struct node *front, *rear;

static void enqueue(int x, int y, int steps)
{
    if (x < 0 || y < 0 || maze[y][x] == '\0' || maze[y][x] == '#')
        return;
    struct node *fresh = malloc(sizeof *fresh);
    if (fresh == NULL)
        exit(EXIT_FAILURE);
    *fresh = (struct node){x, y, steps, NULL};
    maze[y][x] = '#';
    if (front == NULL)
        front = fresh;
    else
        rear->next = fresh;
    rear = fresh;
}

int main(void)
{
    int end_x = -1, end_y = -1, result = -1;
    for (int y = 0; y < SIDE - 1 && scanf("%4095s", maze[y]) == 1; y++) {
        const char *start = strchr(maze[y], 'S'), *end = strchr(maze[y], 'E');
        if (end != NULL) {
            end_x = (int)(end - maze[y]);
            end_y = y;
        }
        if (start != NULL)
            enqueue((int)(start - maze[y]), y, 0);
    }
    while (front != NULL && result < 0) {
        struct node now = *front;
        free(front);
        front = now.next;
        if (now.x == end_x && now.y == end_y)
            result = now.steps;
        enqueue(now.x + 1, now.y, now.steps + 1);
        enqueue(now.x - 1, now.y, now.steps + 1);
        enqueue(now.x, now.y + 1, now.steps + 1);
        enqueue(now.x, now.y - 1, now.steps + 1);
    }
    printf("%d\n", result);
    return 0;
}
