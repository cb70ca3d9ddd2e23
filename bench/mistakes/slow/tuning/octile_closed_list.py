"""rules: octile
mistakes: slow-visited-list
call: astar matrix,from,to
A* on a heap, whose closed list really is a list."""

import heapq
import math

Point = tuple[int, int]
NEIGHBOURS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def astar(tilemap: list[list[int]], start: Point, goal: Point) -> list[Point]:
    def passable(x: int, y: int) -> bool:
        return 0 <= y < len(tilemap) and 0 <= x < len(tilemap[y]) and not tilemap[y][x]

    open_heap = [(math.dist(start, goal), start)]
    closed_list: list[Point] = []
    g_score = {start: 0.0}
    came_from: dict[Point, Point] = {}
    while open_heap:
        current = heapq.heappop(open_heap)[1]
        if current == goal:
            path = [goal]
            while path[-1] != start:
                path.append(came_from[path[-1]])
            return path[::-1]
        if current in closed_list:
            continue
        closed_list.append(current)
        x, y = current
        for dx, dy in NEIGHBOURS:
            child = x + dx, y + dy
            if not (passable(*child) and passable(x + dx, y) and passable(x, y + dy)):
                continue
            if child in closed_list:
                continue
            tentative = g_score[current] + math.hypot(dx, dy)
            if tentative < g_score.get(child, math.inf):
                g_score[child] = tentative
                came_from[child] = current
                heapq.heappush(open_heap, (tentative + math.dist(child, goal), child))
    return []
