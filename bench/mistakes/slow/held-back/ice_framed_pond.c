/* rules: ice
 * mistakes: none
 * Breadth first in rounds on a flat array with a frame of zeros, marking stops as they are queued.
 */
#include <stdbool.h>
#include <stdio.h>

enum { PITCH = 2050 };

static char pond[PITCH * PITCH];
static bool marked[PITCH * PITCH];
static int stops[PITCH * PITCH];

static int read_pond(void)
{
    int start = 0, row = 1, col = 1;
    for (int ch = getchar(); ch != EOF && row < PITCH - 1; ch = getchar()) {
        if (ch == '\n') {
            row++;
            col = 1;
        } else if (col < PITCH - 1) {
            if (ch == 'S')
                start = row * PITCH + col;
            pond[row * PITCH + col++] = (char)(ch == '#' ? 0 : ch);
        }
    }
    return start;
}

static int shove(int p, int way)
{
    while (pond[p + way]) {
        p += way;
        if (pond[p] == 'x' || pond[p] == 'E')
            break;
    }
    return p;
}

int main(void)
{
    const int ways[] = {-PITCH, PITCH, -1, 1};
    int first = 0, last = 1;
    stops[0] = read_pond();
    if (stops[0] == 0)
        return 1;
    marked[stops[0]] = true;
    for (int moves = 1; first < last; moves++) {
        for (int end = last; first < end; first++) {
            for (int k = 0; k < 4; k++) {
                int p = shove(stops[first], ways[k]);
                if (pond[p] == 'E') {
                    printf("moves: %d\n", moves);
                    return 0;
                }
                if (!marked[p]) {
                    marked[p] = true;
                    stops[last++] = p;
                }
            }
        }
    }
    puts("no path");
    return 0;
}
