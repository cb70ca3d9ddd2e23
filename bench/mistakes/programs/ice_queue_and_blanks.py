"""rules: ice
mistakes: flawed-first-arrival flawed-stop-on-start
A plain queue keeps the first path to each stop, and any mark, S too, ends a slide."""

import sys
from collections import deque


def skate(rows: list[str]) -> str:
    width = max(len(row) for row in rows)
    grid = [row.ljust(width) for row in rows]
    queue = deque((r, row.index("S"), 0, 0) for r, row in enumerate(grid) if "S" in row)
    seen = set()
    while queue:
        r, c, moves, far = queue.popleft()
        if grid[r][c] == "E":
            return f"{moves} {far}"
        if (r, c) in seen:
            continue
        seen.add((r, c))
        for dr, dc in (-1, 0), (0, 1), (1, 0), (0, -1):
            i, j = r, c
            while 0 <= i + dr < len(grid) and 0 <= j + dc < width and grid[i + dr][j + dc] != "#":
                i, j = i + dr, j + dc
                if grid[i][j] != " ":
                    break
            queue.append((i, j, moves + 1, far + abs(i - r) + abs(j - c)))
    return "-1"


print(skate(sys.stdin.read().splitlines()))
