"""rules: octile
mistakes: none
Dijkstra's search over the indices of one padded string, which skips stale heap entries."""

import heapq
import math
import sys


def shortest(lines: list[str]) -> str:
    width = len(lines[0]) + 2
    field = "#" * width + "".join(f"#{line}#" for line in lines) + "#" * width
    moves = [(a, b, math.sqrt(2)) for a in (-1, 1) for b in (-width, width)]
    moves += [(a, 0, 1.0) for a in (-1, 1, -width, width)]
    distance = [math.inf] * len(field)
    distance[field.index("S")] = 0.0
    heap = [(0.0, field.index("S"))]
    while heap:
        length, at = heapq.heappop(heap)
        if length > distance[at]:
            continue
        if field[at] == "E":
            return f"length: {length:.6f}"
        for a, b, step in moves:
            to = at + a + b
            if length + step < distance[to] and "#" not in (
                field[to],
                field[at + a],
                field[at + b],
            ):
                distance[to] = length + step
                heapq.heappush(heap, (length + step, to))
    return "no path"


print(shortest(sys.stdin.read().split()))
