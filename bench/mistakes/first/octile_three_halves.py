"""rules: octile
mistakes: other
A diagonal step costs 1.5."""

import heapq
import sys
from collections.abc import Iterator

Point = tuple[int, int]
field = {(x, y): ch for y, row in enumerate(sys.stdin.read().split()) for x, ch in enumerate(row)}


def walkable(x: int, y: int) -> bool:
    return field.get((x, y), "#") != "#"


def neighbours(x: int, y: int) -> Iterator[tuple[Point, float]]:
    for dx, dy in (0, -1), (1, 0), (0, 1), (-1, 0):
        if walkable(x + dx, y + dy):
            yield (x + dx, y + dy), 1
            if walkable(x - dy, y + dx) and walkable(x + dx - dy, y + dy + dx):
                yield (x + dx - dy, y + dy + dx), 1.5


heap = [(0.0, p) for p in field if field[p] == "S"]
closed = set()
while heap:
    cost, point = heapq.heappop(heap)
    if field[point] == "E":
        print(f"distance = {cost:.6f}")
        break
    if point not in closed:
        closed.add(point)
        for other, step in neighbours(*point):
            heapq.heappush(heap, (cost + step, other))
else:
    print("distance = inf")
