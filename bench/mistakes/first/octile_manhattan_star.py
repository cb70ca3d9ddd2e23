"""rules: octile
mistakes: flawed-overestimate
A* estimates with the Manhattan distance, which is too high where diagonals are allowed."""

import heapq
import math
import sys

rows = sys.stdin.read().split()
free = {(x, y) for y, row in enumerate(rows) for x, ch in enumerate(row) if ch != "#"}
ends = {rows[y][x]: (x, y) for x, y in free}
AROUND = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def astar(start: tuple[int, int], goal: tuple[int, int]) -> float:
    g = {start: 0.0}
    heap = [(0.0, 0.0, start)]
    while heap:
        _, so_far, (x, y) = heapq.heappop(heap)
        if (x, y) == goal:
            return so_far
        if so_far > g[x, y]:
            continue
        for dx, dy in AROUND:
            to = (x + dx, y + dy)
            if to in free and (x + dx, y) in free and (x, y + dy) in free:
                new = so_far + math.hypot(dx, dy)
                if new < g.get(to, math.inf) - 1e-9:
                    g[to] = new
                    h = abs(to[0] - goal[0]) + abs(to[1] - goal[1])
                    heapq.heappush(heap, (new + h, new, to))
    return math.inf


print(f"{astar(ends['S'], ends['E']):.6f}")
