/* rules: weighted
 * mistakes: slow-scan-minimum
 * Dijkstra's algorithm as first published: each round looks through all vertices for the nearest.
 */
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>

#define MAX_VERTICES 8000000

static int weight[MAX_VERTICES], dist[MAX_VERTICES];
static bool in_tree[MAX_VERTICES];

static int min_distance(int vertices)
{
    int min = INT_MAX, min_index = -1;
    for (int v = 0; v < vertices; v++) {
        if (!in_tree[v] && dist[v] < min) {
            min = dist[v];
            min_index = v;
        }
    }
    return min_index;
}

static void relax(int u, int v)
{
    if (weight[v] != 0 && dist[u] + weight[v] < dist[v])
        dist[v] = dist[u] + weight[v];
}

int main(void)
{
    int vertices = 0, width = 0;
    for (int ch = getchar(); ch != EOF && vertices < MAX_VERTICES; ch = getchar()) {
        if (ch != '\n') {
            dist[vertices] = INT_MAX;
            weight[vertices++] = ch - '0';
        } else if (width == 0) {
            width = vertices;
        }
    }
    if (width == 0)
        return 1;

    dist[0] = 0;
    for (int u = 0; u != -1 && u != vertices - 1; u = min_distance(vertices)) {
        in_tree[u] = true;
        if (u % width > 0)
            relax(u, u - 1);
        if (u % width < width - 1)
            relax(u, u + 1);
        if (u >= width)
            relax(u, u - width);
        if (u + width < vertices)
            relax(u, u + width);
    }
    printf("cost = %d\n", dist[vertices - 1] == INT_MAX ? -1 : dist[vertices - 1]);
    return 0;
}
