"""rules: reindeer
mistakes: flawed-mark-on-push
A tile and heading is marked as seen when it is pushed, and turning is a move of its own."""

import heapq
import sys

DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def lowest_score(grid: list[str]) -> int | None:
    sr = next(r for r, row in enumerate(grid) if "S" in row)
    sc = grid[sr].index("S")
    heap = [(0, sr, sc, 0)]
    seen = {(sr, sc, 0)}
    while heap:
        score, r, c, d = heapq.heappop(heap)
        if grid[r][c] == "E":
            return score
        dr, dc = DIRS[d]
        options = [
            (score + 1, r + dr, c + dc, d),
            (score + 1000, r, c, (d + 1) % 4),
            (score + 1000, r, c, (d - 1) % 4),
        ]
        for new_score, nr, nc, nd in options:
            if grid[nr][nc] != "#" and (nr, nc, nd) not in seen:
                seen.add((nr, nc, nd))
                heapq.heappush(heap, (new_score, nr, nc, nd))
    return None


print("Part 1:", lowest_score(sys.stdin.read().split()))
