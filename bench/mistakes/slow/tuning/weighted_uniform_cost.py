"""rules: weighted
mistakes: slow-no-visited
Uniform-cost search from a course's pseudocode, with a problem class and no explored set."""

import heapq
import sys

Cell = tuple[int, int]


class Terrain:
    def __init__(self, text: str) -> None:
        self.costs = [[int(digit) for digit in line] for line in text.split()]
        self.initial = (0, 0)
        self.goal = (len(self.costs) - 1, len(self.costs[0]) - 1)

    def successors(self, state: Cell) -> list[tuple[Cell, int]]:
        row, col = state
        result = []
        for r, c in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
            if 0 <= r <= self.goal[0] and 0 <= c <= self.goal[1] and self.costs[r][c]:
                result.append(((r, c), self.costs[r][c]))
        return result


def uniform_cost_search(problem: Terrain) -> int:
    fringe = [(0, problem.initial)]
    while fringe:
        cost, state = heapq.heappop(fringe)
        if state == problem.goal:
            return cost
        for child, step_cost in problem.successors(state):
            heapq.heappush(fringe, (cost + step_cost, child))
    return -1


print(uniform_cost_search(Terrain(sys.stdin.read())))
