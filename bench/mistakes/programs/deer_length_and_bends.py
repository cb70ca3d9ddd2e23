"""rules: reindeer
mistakes: flawed-counts-start flawed-cheap-uturn
The score counts the tiles of the path, S included, and a reversal is one bend."""

import heapq
import sys


Point = tuple[int, int]


def search(floor: dict[Point, str], start: Point) -> int:
    fringe = [(1, 1, 0, start, (1, 0))]
    expanded = set()
    while fringe:
        score, tiles, bends, p, v = heapq.heappop(fringe)
        if floor[p] == "E":
            return score
        if (p, v) in expanded:
            continue
        expanded.add((p, v))
        for u in (1, 0), (0, 1), (-1, 0), (0, -1):
            q = (p[0] + u[0], p[1] + u[1])
            if floor[q] != "#":
                b = bends + (u != v)
                heapq.heappush(fringe, (tiles + 1 + 1000 * b, tiles + 1, b, q, u))
    return -1


chart = {(x, y): c for y, line in enumerate(sys.stdin) for x, c in enumerate(line)}
print(search(chart, next(p for p in chart if chart[p] == "S")))
