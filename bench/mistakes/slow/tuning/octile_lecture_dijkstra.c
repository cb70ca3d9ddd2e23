/* rules: octile
 * mistakes: slow-scan-minimum
 * Dijkstra's search as in lecture notes, which looks over the whole map for the nearest open tile.
 */
#include <float.h>
#include <stdio.h>
#include <string.h>

#define SIDE 2048

static char plan[SIDE][SIDE], permanent[SIDE][SIDE];
static double label[SIDE][SIDE];
static int height, width;

static int passable(int y, int x)
{
    return y >= 0 && y < height && x >= 0 && x < width && plan[y][x] != '#';
}

static int nearest(int *row, int *col)
{
    double least = DBL_MAX;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            if (!permanent[y][x] && label[y][x] < least) {
                least = label[y][x];
                *row = y;
                *col = x;
            }
    return least < DBL_MAX;
}

static void update_around(int row, int col)
{
    for (int y = row - 1; y <= row + 1; y++)
        for (int x = col - 1; x <= col + 1; x++) {
            if (!passable(y, x) || !passable(row, x) || !passable(y, col))
                continue;
            double via = label[row][col] + (y != row && x != col ? 1.4142135623730951 : 1.0);
            if (via < label[y][x])
                label[y][x] = via;
        }
}

int main(void)
{
    while (height < SIDE && scanf("%2047s", plan[height]) == 1)
        height++;
    width = (int)strlen(plan[0]);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            label[y][x] = plan[y][x] == 'S' ? 0.0 : DBL_MAX;
    int row = 0, col = 0;
    while (nearest(&row, &col)) {
        if (plan[row][col] == 'E') {
            printf("length: %.6f\n", label[row][col]);
            return 0;
        }
        permanent[row][col] = 1;
        update_around(row, col);
    }
    puts("no path");
    return 0;
}
