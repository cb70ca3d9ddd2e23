"""rules: reindeer
mistakes: flawed-free-first-turn
The search runs from E, and then takes the cheapest of all four headings at S."""

import heapq
import sys

INF = 1 << 60
g = sys.stdin.read().split()
H, W = len(g), len(g[0])
dy, dx = (0, 1, 0, -1), (1, 0, -1, 0)
togo = [[[INF] * 4 for _ in range(W)] for _ in range(H)]
pq = []
for i in range(H):
    for j in range(W):
        if g[i][j] == "S":
            si, sj = i, j
        if g[i][j] == "E":
            pq = [(0, i, j, k) for k in range(4)]

while pq:
    w, i, j, k = heapq.heappop(pq)
    if g[i][j] == "#" or togo[i][j][k] <= w:
        continue
    togo[i][j][k] = w
    heapq.heappush(pq, (w + 1, i - dy[k], j - dx[k], k))
    for t in (1, 3):
        heapq.heappush(pq, (w + 1000, i, j, (k + t) & 3))

ans = min(togo[si][sj])
print(ans if ans < INF else -1)
