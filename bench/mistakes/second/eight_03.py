"""rules: octile
mistakes: flawed-first-arrival
Waves spread by the number of steps, and each tile keeps the parent that reached it first."""

import math
import sys

Tile = tuple[int, int]
KING = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1)]


def trace(rows: list[str]) -> list[Tile]:
    land = {(x, y) for y, row in enumerate(rows) for x, t in enumerate(row) if t != "#"}
    start, end = (next(p for p in land if rows[p[1]][p[0]] == t) for t in "SE")
    parent = {start: start}
    wave = [start]
    for x, y in wave:
        for dx, dy in KING:
            tile = (x + dx, y + dy)
            if tile in land and tile not in parent:
                if (x, y + dy) in land and (x + dx, y) in land:
                    parent[tile] = (x, y)
                    wave.append(tile)
    route = [end] if end in parent else []
    while route and route[-1] != start:
        route.append(parent[route[-1]])
    return route


path = trace(sys.stdin.read().split())
if path:
    print(f"Path length: {sum(map(math.dist, path, path[1:])):.6f}")
else:
    print("Path length: None")
