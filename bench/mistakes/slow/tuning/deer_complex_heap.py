"""rules: reindeer
mistakes: slow-no-visited
Dijkstra's search over complex numbers that remembers no state at all."""

from heapq import heappop, heappush
from itertools import count

tiles = {
    complex(x, y): tile
    for y, line in enumerate(open(0))
    for x, tile in enumerate(line.strip())
    if tile != "#"
}
(start,) = (z for z in tiles if tiles[z] == "S")
tick = count()
todo = [(0, next(tick), start, 1 + 0j)]
while todo:
    score, _, z, heading = heappop(todo)
    if tiles[z] == "E":
        print("Part 1:", score)
        break
    for turn, points in (1, 1), (1j, 1001), (-1j, 1001), (-1, 2001):
        if z + heading * turn in tiles:
            heappush(todo, (score + points, next(tick), z + heading * turn, heading * turn))
