/* rules: grid4
 * mistakes: none
 * Breadth first from the exit, noting the move out of each tile, and then a walk from the start.
 */
#include <stdio.h>
#include <string.h>

#define CAPACITY (1 << 24)

static char tiles[CAPACITY], way_out[CAPACITY];
static int fifo[CAPACITY];

int main(void)
{
    int total = (int)fread(tiles, 1, CAPACITY - 1, stdin);
    int row = (int)strcspn(tiles, "\n") + 1;
    int start = (int)strcspn(tiles, "S"), end = (int)strcspn(tiles, "E");
    const int offset[5] = {0, -row, row, -1, 1};
    int first = 0, next = 0;

    fifo[next++] = end;
    while (first < next && !way_out[start]) {
        int here = fifo[first++];
        for (int move = 1; move <= 4; move++) {
            int from = here - offset[move];
            if (from < 0 || from >= total || way_out[from])
                continue;
            if (tiles[from] == '.' || tiles[from] == 'S') {
                way_out[from] = (char)move;
                fifo[next++] = from;
            }
        }
    }

    if (!way_out[start]) {
        puts("no path");
        return 0;
    }
    printf("moves: ");
    for (int at = start; at != end; at += offset[(int)way_out[at]])
        putchar(" UDLR"[(int)way_out[at]]);
    putchar('\n');
    return 0;
}
