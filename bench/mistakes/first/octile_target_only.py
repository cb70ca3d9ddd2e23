"""rules: octile
mistakes: flawed-cuts-corners
A diagonal step checks only the tile that it lands on."""

import heapq
import sys

ROOT2 = 2**0.5
MOVES = [(-1, 0, 1.0), (1, 0, 1.0), (0, -1, 1.0), (0, 1, 1.0)]
MOVES += [(-1, -1, ROOT2), (-1, 1, ROOT2), (1, -1, ROOT2), (1, 1, ROOT2)]


def shortest(grid: list[str]) -> float | None:
    height, width = len(grid), len(grid[0])
    done = [[False] * width for _ in grid]
    heap = [(0.0, r, row.index("S")) for r, row in enumerate(grid) if "S" in row]
    while heap:
        length, r, c = heapq.heappop(heap)
        if grid[r][c] == "E":
            return round(length, 8)
        if done[r][c]:
            continue
        done[r][c] = True
        for dr, dc, step in MOVES:
            nr, nc = r + dr, c + dc
            if 0 <= nr < height and 0 <= nc < width and grid[nr][nc] != "#":
                if not done[nr][nc]:
                    heapq.heappush(heap, (length + step, nr, nc))
    return None


print(shortest(sys.stdin.read().split()))
