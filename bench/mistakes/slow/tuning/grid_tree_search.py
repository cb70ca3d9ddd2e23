"""rules: grid4
mistakes: slow-no-visited
A* with the Manhattan distance, as a tree search: there is no closed set and no table of costs."""

import heapq
import sys


class Maze:
    def __init__(self, text: str) -> None:
        self.floor = set()
        for y, line in enumerate(text.splitlines()):
            for x, char in enumerate(line):
                if char != "#":
                    self.floor.add((x, y))
                if char == "S":
                    self.start = x, y
                if char == "E":
                    self.goal = x, y

    def estimate(self, cell: tuple[int, int]) -> int:
        return abs(cell[0] - self.goal[0]) + abs(cell[1] - self.goal[1])

    def search(self) -> int | None:
        fringe = [(self.estimate(self.start), 0, self.start)]
        while fringe:
            _, g, (x, y) = heapq.heappop(fringe)
            if (x, y) == self.goal:
                return g
            for cell in (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y):
                if cell in self.floor:
                    heapq.heappush(fringe, (g + 1 + self.estimate(cell), g + 1, cell))
        return None


print("cost:", Maze(sys.stdin.read()).search())
