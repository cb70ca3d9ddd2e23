"""rules: weighted
mistakes: none
Dijkstra's search with heapq and a matrix of best totals, which skips stale entries."""

import heapq
import sys


def least_effort(terrain: list[list[int]]) -> int:
    m, n = len(terrain), len(terrain[0])
    effort = [[sys.maxsize] * n for _ in range(m)]
    effort[0][0] = 0
    heap = [(0, 0, 0)]
    while heap:
        spent, i, j = heapq.heappop(heap)
        if (i, j) == (m - 1, n - 1):
            return spent
        if spent != effort[i][j]:
            continue
        for a, b in (i - 1, j), (i, j - 1), (i + 1, j), (i, j + 1):
            if 0 <= a < m and 0 <= b < n and terrain[a][b]:
                if (total := spent + terrain[a][b]) < effort[a][b]:
                    effort[a][b] = total
                    heapq.heappush(heap, (total, a, b))
    return -1


print(least_effort([list(map(int, line.strip())) for line in sys.stdin if line.strip()]))
