/* rules: weighted
 * mistakes: slow-visited-per-path
 * Backtracking that marks a tile only while it is on the route, and prunes by the best total.
 */
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define MAX 2048

static char field[MAX][MAX];
static bool used[MAX][MAX];
static int n, m, answer = INT_MAX;

static bool is_safe(int i, int j)
{
    return i >= 0 && j >= 0 && i < n && j < m && field[i][j] != '0' && !used[i][j];
}

// NOLINTNEXTLINE(misc-no-recursion)
static void attempt(int i, int j, int sum)
{
    static const int di[4] = {1, 0, -1, 0}, dj[4] = {0, 1, 0, -1};
    if (sum >= answer)
        return;
    if (i == n - 1 && j == m - 1) {
        answer = sum;
        return;
    }
    used[i][j] = true;
    for (int k = 0; k < 4; k++) {
        int a = i + di[k], b = j + dj[k];
        if (is_safe(a, b))
            attempt(a, b, sum + field[a][b] - '0');
    }
    used[i][j] = false;
}

int main(void)
{
    while (n < MAX && scanf("%2047s", field[n]) == 1)
        n++;
    m = (int)strlen(field[0]);
    attempt(0, 0, 0);
    printf("%d\n", answer == INT_MAX ? -1 : answer);
    return 0;
}
