"""rules: octile
mistakes: flawed-missing-move flawed-cuts-corners
The table of moves lacks north-east, and a diagonal looks only at where it lands."""

import sys
from collections import deque
from math import inf, sqrt


STRAIGHT = [(0, 1), (1, 0), (0, -1), (-1, 0)]
SLANTED = [(1, 1), (1, -1), (-1, -1)]
MOVES = [(m, 1.0) for m in STRAIGHT] + [(m, sqrt(2)) for m in SLANTED]

grid = sys.stdin.read().split()
spot = {ch: (r, c) for r, row in enumerate(grid) for c, ch in enumerate(row)}
dist = [[0.0 if ch == "S" else inf for ch in row] for row in grid]
queue = deque([spot["S"]])
while queue:
    r, c = queue.popleft()
    for (dr, dc), length in MOVES:
        i, j = r + dr, c + dc
        if not (0 <= i < len(grid) and 0 <= j < len(grid[i])) or grid[i][j] == "#":
            continue
        if dist[r][c] + length < dist[i][j] - 1e-9:
            dist[i][j] = dist[r][c] + length
            queue.append((i, j))
r, c = spot["E"]
print(f"{dist[r][c]:.6f}" if dist[r][c] < inf else -1)
