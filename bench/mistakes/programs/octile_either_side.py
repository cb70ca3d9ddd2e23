"""rules: octile
mistakes: flawed-cuts-corners
A diagonal is allowed if either side is open, where both must be."""

import sys
from heapq import heappop, heappush
from math import hypot


rows = sys.stdin.read().split()
land = {(x, y): c for y, row in enumerate(rows) for x, c in enumerate(row) if c != "#"}
AROUND = [(a, b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b]


def shortest() -> float:
    heap = [(0.0, p) for p in land if land[p] == "S"]
    left = set(land)
    while heap:
        far, (x, y) = heappop(heap)
        if land[x, y] == "E":
            return far
        if (x, y) in left:
            left.remove((x, y))
            for a, b in AROUND:
                if (x + a, y + b) in left and ((x + a, y) in land or (x, y + b) in land):
                    heappush(heap, (far + hypot(a, b), (x + a, y + b)))
    return -1


print(f"{shortest():.6f}")
