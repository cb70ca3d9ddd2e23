/* rules: ice
 * mistakes: none
 * Breadth-first search over stopping places, with a table of moves that is filled when queueing.
 */
#include <stdio.h>
#include <string.h>

#define N 2048

static char rink[N][N];
static int reached[N][N]; /* the moves plus one, or 0 */
static int queue_r[N * N], queue_c[N * N];
static int rows, head, tail;

static int blocked(int r, int c)
{
    return r < 0 || r >= rows || c < 0 || rink[r][c] == '\0' || rink[r][c] == '#';
}

static void reach(int r, int c, int value)
{
    if (reached[r][c])
        return;
    reached[r][c] = value;
    queue_r[tail] = r;
    queue_c[tail++] = c;
}

static void slide(int r, int c, int dr, int dc)
{
    int value = reached[r][c] + 1;
    while (!blocked(r + dr, c + dc)) {
        r += dr;
        c += dc;
        if (rink[r][c] == 'x' || rink[r][c] == 'E')
            break;
    }
    reach(r, c, value);
}

int main(void)
{
    for (; rows < N && fgets(rink[rows], N, stdin); rows++) {
        rink[rows][strcspn(rink[rows], "\n")] = '\0';
        const char *s = strchr(rink[rows], 'S');
        if (s)
            reach(rows, (int)(s - rink[rows]), 1);
    }
    for (; head < tail; head++) {
        int r = queue_r[head], c = queue_c[head];
        if (rink[r][c] == 'E') {
            printf("moves: %d\n", reached[r][c] - 1);
            return 0;
        }
        slide(r, c, -1, 0);
        slide(r, c, 1, 0);
        slide(r, c, 0, -1);
        slide(r, c, 0, 1);
    }
    puts("no path");
    return 0;
}
