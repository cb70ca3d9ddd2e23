"""rules: octile
mistakes: other
The square root of two is rounded to 1.4."""

import heapq
import sys

SQRT2 = 1.4


class Grid:
    def __init__(self, rows: list[str]) -> None:
        self.at = {(i, j): t for i, row in enumerate(rows) for j, t in enumerate(row) if t != "#"}

    def steps(self, i: int, j: int) -> list[tuple[float, int, int]]:
        found = [(1.0, i + 1, j), (1.0, i - 1, j), (1.0, i, j + 1), (1.0, i, j - 1)]
        for a in i - 1, i + 1:
            for b in j - 1, j + 1:
                if (a, j) in self.at and (i, b) in self.at:
                    found.append((SQRT2, a, b))
        return [step for step in found if step[1:] in self.at]

    def distance(self) -> float:
        heap = [(0.0, *p) for p, t in self.at.items() if t == "S"]
        left = set(self.at)
        while heap:
            d, i, j = heapq.heappop(heap)
            if self.at[i, j] == "E":
                return d
            if (i, j) in left:
                left.discard((i, j))
                for w, a, b in self.steps(i, j):
                    if (a, b) in left:
                        heapq.heappush(heap, (d + w, a, b))
        return float("inf")


print("%.6f" % Grid(sys.stdin.read().split()).distance())
