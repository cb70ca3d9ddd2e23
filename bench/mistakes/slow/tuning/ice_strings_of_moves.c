/* rules: ice
 * mistakes: slow-copies-path
 * Every stop that is queued gets its own copy of all the moves that led to it.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CELLS (1 << 23)

static char rink[CELLS], *route[CELLS];
static int queue[CELLS], moves[CELLS], distance[CELLS], size;

static int slide(int at, int step)
{
    while (at + step >= 0 && at + step < size && !strchr("#\n", rink[at + step])) {
        at += step;
        if (rink[at] == 'x' || rink[at] == 'E')
            break;
    }
    return at;
}

static char *extended(const char *old, size_t length, char move)
{
    char *copy = malloc(length + 2);
    if (!copy)
        exit(1);
    memcpy(copy, old, length);
    copy[length] = move;
    copy[length + 1] = '\0';
    return copy;
}

int main(void)
{
    size = (int)fread(rink, 1, CELLS - 1, stdin);
    int line = (int)strcspn(rink, "\n") + 1, start = (int)strcspn(rink, "S"), tail = 0;
    const int steps[] = {-line, line, -1, 1};
    route[start] = calloc(1, 1);
    queue[tail++] = start;
    for (int head = 0; head < tail; head++) {
        int at = queue[head];
        if (rink[at] == 'E') {
            printf("path: %s\n", route[at]);
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int stop = slide(at, steps[d]), far = distance[at] + (stop - at) / steps[d];
            if (stop == start)
                continue;
            if (moves[stop] == 0)
                queue[tail++] = stop;
            else if (moves[stop] <= moves[at] || distance[stop] <= far)
                continue;
            free(route[stop]);
            route[stop] = extended(route[at], (size_t)moves[at], "udlr"[d]);
            moves[stop] = moves[at] + 1;
            distance[stop] = far;
        }
        free(route[at]);
    }
    puts("no path");
    return 0;
}
