"""rules: reindeer
mistakes: flawed-skips-start-tile
A trail holds the tiles stepped on to, which leaves out S."""

import heapq
import sys


def race(rows: list[str]) -> tuple[int, int]:
    flat, w = "".join(rows), len(rows[0])
    heap = [(0, flat.index("S"), 1, 0)]
    closed = set()
    best, seats = -1, 0
    while heap:
        cost, at, go, trail = heapq.heappop(heap)
        while heap and heap[0][:3] == (cost, at, go):
            trail |= heapq.heappop(heap)[3]
        if (at, go) in closed or 0 <= best < cost:
            continue
        closed.add((at, go))
        if flat[at] == "E":
            best, seats = cost, seats | trail
        if flat[at + go] != "#":
            heapq.heappush(heap, (cost + 1, at + go, go, trail | 1 << (at + go)))
        for side in (w // go, -w // go):
            heapq.heappush(heap, (cost + 1000, at, side, trail))
    return best, bin(seats).count("1")


print(*race(sys.stdin.read().split()))
