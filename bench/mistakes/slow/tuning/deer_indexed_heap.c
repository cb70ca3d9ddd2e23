/* rules: reindeer
 * mistakes: none
 * Dijkstra's search on an indexed heap, whose entries move up when their score falls.
 */
#include <limits.h>
#include <stdio.h>
#include <string.h>

#define BYTES (1 << 23)

static char track[BYTES];
static long score[4 * BYTES];
static int order[4 * BYTES], slot[4 * BYTES], length;

static void place(int state, int i)
{
    order[i] = state;
    slot[state] = i;
}

static void decrease(int state, long value)
{
    if (track[state / 4] == '#' || value >= score[state])
        return;
    score[state] = value;
    int i = slot[state] ? slot[state] : ++length;
    while (i > 1 && score[order[i / 2]] > value) {
        place(order[i / 2], i);
        i /= 2;
    }
    place(state, i);
}

static int delete_min(void)
{
    int min = order[1], last = order[length--], i = 1;
    while (2 * i <= length) {
        int child = 2 * i;
        if (child < length && score[order[child + 1]] < score[order[child]])
            child++;
        if (score[last] <= score[order[child]])
            break;
        place(order[child], i);
        i = child;
    }
    place(last, i);
    slot[min] = 0;
    return min;
}

int main(void)
{
    int bytes = (int)fread(track, 1, BYTES - 1, stdin);
    int line = (int)strcspn(track, "\n") + 1;
    const int forward[4] = {1, line, -1, -line};
    for (int state = 0; state < 4 * bytes; state++)
        score[state] = LONG_MAX;
    decrease(4 * (int)strcspn(track, "S"), 0);
    while (length > 0) {
        int state = delete_min();
        if (track[state / 4] == 'E') {
            printf("%ld\n", score[state]);
            return 0;
        }
        decrease(state + 4 * forward[state % 4], score[state] + 1);
        decrease(state ^ 1, score[state] + 1000);
        decrease(state ^ 3, score[state] + 1000);
    }
    puts("no path");
    return 0;
}
