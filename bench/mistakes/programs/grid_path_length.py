"""rules: grid4
mistakes: flawed-counts-start
It prints the number of tiles on the path, not of steps."""

import sys
from collections import deque


Cell = tuple[int, int]


def route(tiles: dict[Cell, str]) -> list[Cell]:
    paths = deque([p] for p in tiles if tiles[p] == "S")
    seen = {paths[0][0]}
    while paths:
        path = paths.popleft()
        x, y = path[-1]
        if tiles[x, y] == "E":
            return path
        for p in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if tiles.get(p, "#") != "#" and p not in seen:
                seen.add(p)
                paths.append(path + [p])
    return []


rows = sys.stdin.read().split()
print(len(route({(x, y): c for y, r in enumerate(rows) for x, c in enumerate(r)})) or -1)
