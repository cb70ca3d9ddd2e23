"""A solver with one bug, for the puzzle in template.lua. docs/puzzles.md finds it."""

import heapq
import sys

rows = sys.stdin.read().split()
tiles = {(x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row) if tile != "#"}
x, y = next(place for place, tile in tiles.items() if tile == "S")

queue = [(0, x, y, False)]
seen: set[tuple[int, ...]] = set()
while queue:
    cost, x, y, boots = heapq.heappop(queue)
    if tiles[x, y] == "E":
        print(cost)
        break
    if (x, y) in seen:
        continue
    seen.add((x, y))
    for step in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
        if step in tiles:
            price = 5 if tiles[step] == "~" and not boots else 1
            heapq.heappush(queue, (cost + price, *step, boots or tiles[step] == "b"))
else:
    print("no path")
