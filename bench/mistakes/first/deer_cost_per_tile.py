"""rules: reindeer
mistakes: flawed-no-heading
The table of costs has one entry for each tile, whatever the heading."""

import heapq
import sys


def solve(lines: list[str]) -> int:
    where = {ch: (x, y) for y, line in enumerate(lines) for x, ch in enumerate(line)}
    x, y = where["S"]
    best = {(x, y): 0}
    queue = [(0, x, y, 1, 0)]
    while queue:
        cost, x, y, dx, dy = heapq.heappop(queue)
        if cost > best[x, y]:
            continue
        for ndx, ndy in ((0, -1), (1, 0), (0, 1), (-1, 0)):
            nx, ny = x + ndx, y + ndy
            if lines[ny][nx] == "#" or (ndx, ndy) == (-dx, -dy):
                continue
            total = cost + (1 if (ndx, ndy) == (dx, dy) else 1001)
            if total < best.get((nx, ny), sys.maxsize):
                best[nx, ny] = total
                heapq.heappush(queue, (total, nx, ny, ndx, ndy))
    return best.get(where["E"], -1)


if __name__ == "__main__":
    print(f"Lowest score: {solve(sys.stdin.read().splitlines())}")
