"""rules: grid4
mistakes: flawed-first-meeting
Two A* searches take a tile each in turn, and stop the first time that they touch."""

import heapq
import sys

Cell = tuple[int, int]


def meet(grid: list[str]) -> int:
    cells = {(r, c): ch for r, row in enumerate(grid) for c, ch in enumerate(row) if ch != "#"}
    ends = [cell for letter in "SE" for cell in cells if cells[cell] == letter]
    heaps = [[(0, end)] for end in ends]
    depths: list[dict[Cell, int]] = [{end: 0} for end in ends]
    side = 0
    while heaps[0] and heaps[1]:
        mine, theirs, target = depths[side], depths[1 - side], ends[1 - side]
        _, (r, c) = heapq.heappop(heaps[side])
        steps = mine[r, c] + 1
        for cell in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            if cell in theirs:
                return steps + theirs[cell]
            if cell in cells and steps < mine.get(cell, sys.maxsize):
                mine[cell] = steps
                left = abs(cell[0] - target[0]) + abs(cell[1] - target[1])
                heapq.heappush(heaps[side], (steps + left, cell))
        side = 1 - side
    return -1


print(meet(sys.stdin.read().split()))
