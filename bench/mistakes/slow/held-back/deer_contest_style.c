/* rules: reindeer
 * mistakes: none
 * Dijkstra's search with a table of distances and a binary heap that drops stale entries.
 */
#include <stdio.h>
#include <string.h>

#define MAXN (1 << 22)

struct pair {
    long long d;
    int v;
};

static char g[MAXN];
static long long dist[4 * MAXN]; /* one more than the score, so that 0 is unreached */
static struct pair h[4 * MAXN];
static int n;

static void swap(int a, int b)
{
    struct pair t = h[a];
    h[a] = h[b];
    h[b] = t;
}

static void relax(int v, long long d)
{
    if (g[v / 4] == '#' || (dist[v] && dist[v] <= d))
        return;
    dist[v] = d;
    h[++n] = (struct pair){d, v};
    for (int i = n; i > 1 && h[i].d < h[i / 2].d; i /= 2)
        swap(i, i / 2);
}

static struct pair take(void)
{
    swap(1, n--);
    for (int k = 2; k <= n; k *= 2) {
        if (k < n && h[k + 1].d < h[k].d)
            k++;
        if (h[k / 2].d <= h[k].d)
            break;
        swap(k, k / 2);
    }
    return h[n + 1];
}

int main(void)
{
    if (!fread(g, 1, MAXN - 1, stdin))
        return 1;
    int w = (int)strcspn(g, "\n") + 1;
    const int delta[4] = {1, w, -1, -w};
    relax(4 * (int)strcspn(g, "S"), 1);
    while (n) {
        struct pair p = take();
        if (p.d > dist[p.v])
            continue;
        if (g[p.v / 4] == 'E') {
            printf("%lld\n", p.d - 1);
            return 0;
        }
        relax(p.v + 4 * delta[p.v & 3], p.d + 1);
        relax(p.v ^ 1, p.d + 1000);
        relax(p.v ^ 3, p.d + 1000);
    }
    puts("no path");
    return 0;
}
