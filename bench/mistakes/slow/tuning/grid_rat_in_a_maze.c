/* rules: grid4
 * mistakes: slow-visited-per-path
 * The textbook's backtracking: it tries every simple path, and keeps the length of the shortest.
 */
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define N 2048

static char mat[N][N];
static bool visited[N][N];
static int rows, cols, min_dist = INT_MAX;

static bool is_safe(int i, int j)
{
    return i >= 0 && i < rows && j >= 0 && j < cols && mat[i][j] != '#' && !visited[i][j];
}

static void find_shortest(int i, int j, int dist) // NOLINT(misc-no-recursion)
{
    if (mat[i][j] == 'E') {
        if (dist < min_dist)
            min_dist = dist;
        return;
    }
    visited[i][j] = true;
    if (is_safe(i + 1, j))
        find_shortest(i + 1, j, dist + 1);
    if (is_safe(i, j + 1))
        find_shortest(i, j + 1, dist + 1);
    if (is_safe(i - 1, j))
        find_shortest(i - 1, j, dist + 1);
    if (is_safe(i, j - 1))
        find_shortest(i, j - 1, dist + 1);
    visited[i][j] = false;
}

int main(void)
{
    while (rows < N && scanf("%2047s", mat[rows]) == 1)
        rows++;
    cols = (int)strlen(mat[0]);
    for (int i = 0; i < rows; i++)
        for (int j = 0; j < cols; j++)
            if (mat[i][j] == 'S')
                find_shortest(i, j, 0);
    printf("%d\n", min_dist == INT_MAX ? -1 : min_dist);
    return 0;
}
