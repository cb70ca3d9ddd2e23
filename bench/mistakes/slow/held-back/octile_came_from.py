"""rules: octile
mistakes: none
call: find_path matrix,from,to
A* with a heap, a closed set and a dictionary of predecessors."""

import heapq
import math

Point = tuple[int, int]
AROUND = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def estimate(a: Point, b: Point) -> float:
    dx, dy = abs(a[0] - b[0]), abs(a[1] - b[1])
    return max(dx, dy) + (math.sqrt(2) - 1) * min(dx, dy)


def find_path(grid: list[list[int]], start: Point, goal: Point) -> list[Point] | None:
    start, goal = (start[0], start[1]), (goal[0], goal[1])
    g = {start: 0.0}
    came_from: dict[Point, Point] = {}
    closed = set()
    heap = [(0.0, start)]
    while heap:
        _, here = heapq.heappop(heap)
        if here == goal:
            path = [here]
            while path[-1] != start:
                path.append(came_from[path[-1]])
            return path[::-1]
        if here in closed:
            continue
        closed.add(here)
        x, y = here
        for dx, dy in AROUND:
            there = nx, ny = x + dx, y + dy
            if there in closed or not (0 <= ny < len(grid) and 0 <= nx < len(grid[0])):
                continue
            if grid[ny][nx] or grid[y][nx] or grid[ny][x]:
                continue
            length = g[here] + math.hypot(dx, dy)
            if length < g.get(there, math.inf):
                g[there], came_from[there] = length, here
                heapq.heappush(heap, (length + estimate(there, goal), there))
    return None
