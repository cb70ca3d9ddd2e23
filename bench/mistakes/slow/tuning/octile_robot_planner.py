"""rules: octile
mistakes: slow-copies-path
call: plan matrix,from,to
A* on an occupancy grid, where each heap entry holds the whole route as a new tuple."""

import math
from heapq import heappop, heappush
from typing import Optional

Point = tuple[int, int]
MOTIONS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def plan(occupancy: list[list[int]], start: Point, goal: Point) -> Optional[list[Point]]:
    def free(x: int, y: int) -> bool:
        return 0 <= y < len(occupancy) and 0 <= x < len(occupancy[0]) and not occupancy[y][x]

    travelled = {start: 0.0}
    frontier: list[tuple[float, float, Point, tuple[Point, ...]]] = [(0.0, 0.0, start, (start,))]
    while frontier:
        _, g, here, route = heappop(frontier)
        if here == goal:
            return list(route)
        if g > travelled[here]:
            continue
        x, y = here
        for dx, dy in MOTIONS:
            if not (free(x + dx, y + dy) and free(x + dx, y) and free(x, y + dy)):
                continue
            there, new_g = (x + dx, y + dy), g + math.hypot(dx, dy)
            if new_g < travelled.get(there, math.inf) - 1e-9:
                travelled[there] = new_g
                heappush(frontier, (new_g + math.dist(there, goal), new_g, there, (*route, there)))
    return None
