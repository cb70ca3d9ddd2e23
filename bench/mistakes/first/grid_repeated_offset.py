"""rules: grid4
mistakes: flawed-missing-move
The list of offsets has right twice and left not at all."""

import sys
from collections import deque

DX = [0, 0, 1, 1]
DY = [1, -1, 0, 0]

grid = sys.stdin.read().split()
n, m = len(grid), len(grid[0])
dist = [[-1] * m for _ in range(n)]
q: deque[tuple[int, int]] = deque()
for y in range(n):
    for x in range(m):
        if grid[y][x] == "S":
            dist[y][x] = 0
            q.append((x, y))
        elif grid[y][x] == "E":
            ex, ey = x, y

while q:
    x, y = q.popleft()
    for k in range(4):
        nx, ny = x + DX[k], y + DY[k]
        if 0 <= nx < m and 0 <= ny < n and grid[ny][nx] != "#" and dist[ny][nx] < 0:
            dist[ny][nx] = dist[y][x] + 1
            q.append((nx, ny))

print(dist[ey][ex])
