/* rules: reindeer
 * mistakes: slow-visited-list
 * Finished states are appended to an array, which is searched from its start at each pop.
 */
#include <stdio.h>
#include <string.h>

enum { LIMIT = 1 << 22 };

typedef struct {
    long score;
    int at, facing;
} State;

static char text[LIMIT];
static State heap[LIMIT], history[4 * LIMIT];
static int queued, finished;

static void insert(long score, int at, int facing)
{
    int i = queued++;
    for (; i > 0 && score < heap[(i - 1) / 2].score; i = (i - 1) / 2)
        heap[i] = heap[(i - 1) / 2];
    heap[i] = (State){score, at, facing};
}

static State extract(void)
{
    State least = heap[0], moved = heap[--queued];
    int i = 0;
    for (int j = 1; j < queued; i = j, j = 2 * j + 1) {
        j += j + 1 < queued && heap[j + 1].score < heap[j].score;
        if (moved.score <= heap[j].score)
            break;
        heap[i] = heap[j];
    }
    heap[i] = moved;
    return least;
}

static int was_visited(State s)
{
    for (int i = 0; i < finished; i++)
        if (history[i].at == s.at && history[i].facing == s.facing)
            return 1;
    return 0;
}

int main(void)
{
    text[fread(text, 1, LIMIT - 1, stdin)] = '\0';
    int stride = (int)strcspn(text, "\n") + 1, step[] = {1, stride, -1, -stride};
    insert(0, (int)strcspn(text, "S"), 0);
    while (queued) {
        State s = extract();
        if (text[s.at] == 'E') {
            printf("%ld\n", s.score);
            return 0;
        }
        if (was_visited(s))
            continue;
        history[finished++] = s;
        if (text[s.at + step[s.facing]] != '#')
            insert(s.score + 1, s.at + step[s.facing], s.facing);
        insert(s.score + 1000, s.at, (s.facing + 1) % 4);
        insert(s.score + 1000, s.at, (s.facing + 3) % 4);
    }
    puts("no path");
    return 0;
}
