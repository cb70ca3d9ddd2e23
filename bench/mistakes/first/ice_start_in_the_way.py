"""rules: ice
mistakes: flawed-stop-on-start
S is left out of the tiles that can be entered, so a slide stops just short of it."""

import sys
from heapq import heappop, heappush

lines = sys.stdin.read().splitlines()
tile = {(x, y): ch for y, line in enumerate(lines) for x, ch in enumerate(line)}


def slide(x: int, y: int, dx: int, dy: int) -> tuple[int, int]:
    while tile.get((x + dx, y + dy)) in (" ", "x", "E"):
        x += dx
        y += dy
        if tile[x, y] in "xE":
            break
    return x, y


def solve() -> tuple[int, int] | None:
    best = {p: (0, 0) for p in tile if tile[p] == "S"}
    heap = [(cost, p) for p, cost in best.items()]
    while heap:
        (moves, distance), (x, y) = heappop(heap)
        if tile[x, y] == "E":
            return moves, distance
        for dx, dy in (1, 0), (-1, 0), (0, 1), (0, -1):
            stop = slide(x, y, dx, dy)
            cost = (moves + 1, distance + abs(stop[0] - x) + abs(stop[1] - y))
            if stop not in best or cost < best[stop]:
                best[stop] = cost
                heappush(heap, (cost, stop))
    return None


print(solve())
