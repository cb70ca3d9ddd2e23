"""rules: octile
mistakes: flawed-first-arrival flawed-cuts-corners
A plain queue keeps the first path to each tile, and diagonals may cut corners."""

import math
import sys
from collections import deque
from itertools import product


def main() -> None:
    inner = sys.stdin.read().split()
    wall = "#" * (len(inner[0]) + 2)
    grid = [wall] + [f"#{row}#" for row in inner] + [wall]
    at = {ch: (r, c) for r, row in enumerate(grid) for c, ch in enumerate(row)}
    dist = {at["S"]: 0.0}
    queue = deque([at["S"]])
    while queue:
        r, c = queue.popleft()
        for dr, dc in product((-1, 0, 1), repeat=2):
            cell = (r + dr, c + dc)
            if grid[r + dr][c + dc] == "#" or cell in dist:
                continue
            dist[cell] = dist[r, c] + math.sqrt(dr * dr + dc * dc)
            queue.append(cell)
    print("%.5f" % dist.get(at["E"], math.inf))


if __name__ == "__main__":
    main()
