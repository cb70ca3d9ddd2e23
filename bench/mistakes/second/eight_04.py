"""rules: octile
mistakes: flawed-overwrite flawed-missing-move
An open tile's cost is replaced without comparing, and the move up and left is not listed."""

import heapq
import math
import sys

NEIGHBOURS = {
    "n": (0, -1),
    "ne": (1, -1),
    "e": (1, 0),
    "se": (1, 1),
    "s": (0, 1),
    "sw": (-1, 1),
    "w": (-1, 0),
}

terrain = sys.stdin.read().split()
unvisited = {(x, y) for y, s in enumerate(terrain) for x, t in enumerate(s) if t != "#"}
passable = frozenset(unvisited)
tentative = {(x, y): 0.0 for x, y in passable if terrain[y][x] == "S"}
heap = [(0.0, p) for p in tentative]
result = math.inf
while heap:
    x, y = heapq.heappop(heap)[1]
    if terrain[y][x] == "E":
        result = tentative[x, y]
        break
    if (x, y) in unvisited:
        unvisited.remove((x, y))
        for name, (dx, dy) in NEIGHBOURS.items():
            p = (x + dx, y + dy)
            if p in unvisited and (p[0], y) in passable and (x, p[1]) in passable:
                tentative[p] = tentative[x, y] + math.sqrt(len(name))
                heapq.heappush(heap, (tentative[p], p))
print(f"{result:.6f}")
