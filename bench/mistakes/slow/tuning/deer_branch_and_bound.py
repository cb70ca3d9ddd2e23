"""rules: reindeer
mistakes: slow-visited-per-path
Recursion that frees each tile on the way back, and drops a route dearer than the best so far."""

import math
import sys

sys.setrecursionlimit(1_000_000)


class Race:
    def __init__(self, puzzle: str) -> None:
        self.rows = puzzle.split()
        self.on_route: set[tuple[int, int]] = set()
        self.record = math.inf

    def explore(self, x: int, y: int, dx: int, dy: int, points: int) -> None:
        if self.rows[y][x] == "#" or (x, y) in self.on_route or points >= self.record:
            return
        if self.rows[y][x] == "E":
            self.record = points
            return
        self.on_route.add((x, y))
        for nx, ny, price in (dx, dy, 1), (dy, -dx, 1001), (-dy, dx, 1001), (-dx, -dy, 2001):
            self.explore(x + nx, y + ny, nx, ny, points + price)
        self.on_route.remove((x, y))

    def run(self) -> float:
        y = next(i for i, row in enumerate(self.rows) if "S" in row)
        self.explore(self.rows[y].index("S"), y, 1, 0, 0)
        return self.record


print(Race(sys.stdin.read()).run())
