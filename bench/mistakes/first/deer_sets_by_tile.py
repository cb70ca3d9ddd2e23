"""rules: reindeer
mistakes: flawed-merge-by-tile
The sets of tiles that are carried forward, as bits, are merged by tile and not by heading too."""

import heapq
import sys

grid = sys.stdin.read().split()
cells = [(r, c) for r, row in enumerate(grid) for c, ch in enumerate(row) if ch != "#"]
number = {cell: i for i, cell in enumerate(cells)}
sr, sc = next((r, c) for r, c in cells if grid[r][c] == "S")

heap = [(0, sr, sc, 0, 1, 0)]
closed = set()
behind: dict[tuple[int, int], int] = {}
best, seats = -1, 0
while heap:
    cost, r, c, dr, dc, tiles = heapq.heappop(heap)
    if 0 <= best < cost:
        break
    while heap and heap[0][:5] == (cost, r, c, dr, dc):
        tiles |= heapq.heappop(heap)[5]
    if (r, c, dr, dc) in closed:
        continue
    closed.add((r, c, dr, dc))
    tiles |= behind.get((r, c), 0) | 1 << number[r, c]
    behind[r, c] = tiles
    if grid[r][c] == "E":
        best = cost
        seats |= tiles
        continue
    for price, nr, nc in (1, dr, dc), (1001, dc, -dr), (1001, -dc, dr):
        if (r + nr, c + nc) in number:
            heapq.heappush(heap, (cost + price, r + nr, c + nc, nr, nc, tiles))

print(best)
print(bin(seats).count("1"))
