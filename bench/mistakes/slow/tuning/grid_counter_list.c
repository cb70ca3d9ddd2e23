/* rules: grid4
 * mistakes: slow-visited-list
 * The sample algorithm: a list of tiles with counters, searched before each tile is added to it.
 */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define MAX 2048

struct entry {
    int x, y, counter;
};

static char maze[MAX][MAX];
static struct entry list[MAX * MAX];
static int length;

static bool in_list(int x, int y)
{
    for (int i = 0; i < length; i++) {
        if (list[i].x == x && list[i].y == y)
            return true;
    }
    return false;
}

int main(void)
{
    int height = 0;
    while (height < MAX && scanf("%2047s", maze[height]) == 1) {
        const char *start = strchr(maze[height], 'S');
        if (start)
            list[length++] = (struct entry){(int)(start - maze[height]), height, 0};
        height++;
    }
    int width = (int)strlen(maze[0]);
    const int around[4][2] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    for (int i = 0; i < length; i++) {
        if (maze[list[i].y][list[i].x] == 'E') {
            printf("%d\n", list[i].counter);
            return 0;
        }
        for (int k = 0; k < 4; k++) {
            int x = list[i].x + around[k][0], y = list[i].y + around[k][1];
            if (x < 0 || y < 0 || x >= width || y >= height || maze[y][x] == '#')
                continue;
            if (!in_list(x, y))
                list[length++] = (struct entry){x, y, list[i].counter + 1};
        }
    }
    puts("no path");
    return 0;
}
