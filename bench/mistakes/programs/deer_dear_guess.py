"""rules: reindeer
mistakes: flawed-overestimate
The heuristic charges a turn for every tile still to go."""

import sys
from heapq import heappop, heappush


DX = [1, 0, -1, 0]
DY = [0, 1, 0, -1]


def part_one(grid: list[str]) -> int:
    height, width = len(grid), len(grid[0])
    vis = [[[False] * 4 for _ in range(width)] for _ in range(height)]
    sy, sx = divmod("".join(grid).index("S"), width)
    ey, ex = divmod("".join(grid).index("E"), width)
    pq = [(0, 0, sx, sy, 0)]

    def offer(d: int, x: int, y: int, k: int) -> None:
        heappush(pq, (d + 1001 * (abs(x - ex) + abs(y - ey)), d, x, y, k))

    while pq:
        _, d, x, y, k = heappop(pq)
        if (x, y) == (ex, ey):
            return d
        if not vis[y][x][k]:
            vis[y][x][k] = True
            if grid[y + DY[k]][x + DX[k]] != "#":
                offer(d + 1, x + DX[k], y + DY[k], k)
            offer(d + 1000, x, y, (k + 1) % 4)
            offer(d + 1000, x, y, (k - 1) % 4)
    return -1


print(part_one(sys.stdin.read().split()))
