"""rules: reindeer
mistakes: other
The visited set is keyed by axis, so of the two turns on a tile only one is explored."""

import heapq
import sys


def part_one(grid: list[str]) -> int:
    row = next(i for i, line in enumerate(grid) if "S" in line)
    queue = [(0, row, grid[row].index("S"), 0, 1)]
    visited = set()
    while queue:
        cost, row, col, drow, dcol = heapq.heappop(queue)
        if grid[row][col] == "E":
            return cost
        key = (row, col, drow == 0)
        if key in visited:
            continue
        visited.add(key)
        if grid[row + drow][col + dcol] != "#":
            heapq.heappush(queue, (cost + 1, row + drow, col + dcol, drow, dcol))
        for a, b in (dcol, drow), (-dcol, -drow):
            if grid[row + a][col + b] != "#":
                heapq.heappush(queue, (cost + 1000, row, col, a, b))
    return -1


if __name__ == "__main__":
    print(part_one(sys.stdin.read().split()))
