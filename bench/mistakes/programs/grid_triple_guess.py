"""rules: grid4
mistakes: flawed-overestimate
A* weighs the Manhattan distance by three."""

import heapq
import sys


GREED = 3


class Finder:
    def __init__(self, rows: list[str]) -> None:
        self.map = {(r, c): ch for r, s in enumerate(rows) for c, ch in enumerate(s) if ch != "#"}
        self.marks = {ch: p for p, ch in self.map.items()}

    def h(self, p: tuple[int, int]) -> int:
        return GREED * sum(abs(a - b) for a, b in zip(p, self.marks["E"]))

    def find(self) -> int:
        g = {self.marks["S"]: 0}
        heap = [(0, self.marks["S"])]
        while heap:
            r, c = p = heapq.heappop(heap)[1]
            if p == self.marks["E"]:
                return g[p]
            for q in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if q in self.map and g[p] + 1 < g.get(q, sys.maxsize):
                    g[q] = g[p] + 1
                    heapq.heappush(heap, (g[q] + self.h(q), q))
        return -1


print(Finder(sys.stdin.read().split()).find())
