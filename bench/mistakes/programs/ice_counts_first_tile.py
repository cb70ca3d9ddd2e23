"""rules: ice
mistakes: flawed-counts-start
The distance begins at one, for the tile it starts on."""

import sys
from heapq import heappop, heappush


rows = sys.stdin.read().splitlines()
wide = max(map(len, rows))
rink = {(x, y): c for y, r in enumerate(rows) for x, c in enumerate(r.ljust(wide)) if c != "#"}
heap = [(0, 1, p) for p in rink if rink[p] == "S"]
rested = set()
result = "-1"
while heap:
    moves, far, p = heappop(heap)
    if rink[p] == "E":
        result = f"{moves} {far}"
        break
    if p not in rested:
        rested.add(p)
        for dx, dy in (0, 1), (1, 0), (0, -1), (-1, 0):
            (x, y), n = p, 0
            while (x + dx, y + dy) in rink:
                x, y, n = x + dx, y + dy, n + 1
                if rink[x, y] in "xE":
                    break
            heappush(heap, (moves + 1, far + n, (x, y)))
print(result)
