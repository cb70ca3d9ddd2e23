"""A day 16 solver that passes the puzzle's examples and has one bug. docs/debugging.md finds it."""

import heapq

rows = open("input.txt").read().split()
tiles = {(x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row) if tile != "#"}
x, y = next(place for place, tile in tiles.items() if tile == "S")

queue = [(0, x, y, 1, 0)]
seen: set[tuple[int, ...]] = set()
while queue:
    cost, x, y, dx, dy = heapq.heappop(queue)
    if tiles[x, y] == "E":
        print("Part 1:", cost)
        break
    if (x, y) in seen:
        continue
    seen.add((x, y))
    for price, ax, ay in (1, dx, dy), (1001, dy, -dx), (1001, -dy, dx):
        if (x + ax, y + ay) in tiles:
            heapq.heappush(queue, (cost + price, x + ax, y + ay, ax, ay))
