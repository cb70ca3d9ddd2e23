"""rules: reindeer
mistakes: flawed-merge-by-tile
Costs are kept by tile and heading, but predecessors are kept by tile alone."""

import heapq
import sys
from collections import defaultdict


class Maze:
    def __init__(self, text: str) -> None:
        self.rows = text.split()
        self.before: dict[tuple[int, ...], set[tuple[int, ...]]] = defaultdict(set)

    def locate(self, mark: str) -> tuple[int, int]:
        y, x = divmod("".join(self.rows).index(mark), len(self.rows[0]))
        return x, y

    def explore(self) -> int:
        start = self.locate("S")
        fixed: dict[tuple[int, int, int, int], int] = {}
        heap = [(0, *start, 1, 0, start)]
        while heap:
            cost, x, y, u, v, origin = heapq.heappop(heap)
            fresh = (x, y, u, v) not in fixed
            if fixed.setdefault((x, y, u, v), cost) == cost:
                self.before[x, y].add(origin)
            if self.rows[y][x] == "E":
                return cost
            for a, b, fee in (u, v, 1), (v, u, 1001), (-v, -u, 1001):
                if fresh and self.rows[y + b][x + a] != "#":
                    heapq.heappush(heap, (cost + fee, x + a, y + b, a, b, (x, y)))
        return -1

    def seats(self) -> int:
        found: set[tuple[int, ...]] = {self.locate("E")}
        stack = list(found)
        while stack:
            new = self.before[stack.pop()] - found
            found |= new
            stack += new
        return len(found)


maze = Maze(sys.stdin.read())
print(maze.explore())
print(maze.seats())
