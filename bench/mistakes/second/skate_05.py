"""rules: ice
mistakes: flawed-distance-first flawed-slide-over-end
Routes are ranked by distance before moves, and E does not stop a slide."""

import heapq
import sys
from typing import NamedTuple


class Route(NamedTuple):
    distance: int
    moves: int
    x: int
    y: int
    keys: str


def solve(surface: list[str]) -> list[str] | None:
    def look(x: int, y: int) -> str:
        return surface[y][x] if 0 <= y < len(surface) and 0 <= x < len(surface[y]) else "#"

    routes = [Route(0, 0, s.find("S"), y, "") for y, s in enumerate(surface) if "S" in s]
    stood = set()
    while routes:
        old = heapq.heappop(routes)
        if look(old.x, old.y) == "E":
            return list(old.keys)
        if (old.x, old.y) not in stood:
            stood.add((old.x, old.y))
            for key, dx, dy in ("r", 1, 0), ("l", -1, 0), ("d", 0, 1), ("u", 0, -1):
                x, y, n = old.x, old.y, 0
                while look(x + dx, y + dy) != "#" and not (n and look(x, y) == "x"):
                    x, y, n = x + dx, y + dy, n + 1
                new = Route(
                    distance=old.distance + n, moves=old.moves + 1, x=x, y=y, keys=old.keys + key
                )
                heapq.heappush(routes, new)
    return None


print(solve(sys.stdin.read().splitlines()))
