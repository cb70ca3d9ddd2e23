"""rules: reindeer
mistakes: flawed-mark-on-push
A position and heading is marked as visited when it is pushed, and a turn comes with a step."""

import sys
from heapq import heappop, heappush
from itertools import count

maze = {
    complex(x, y): ch
    for y, line in enumerate(sys.stdin)
    for x, ch in enumerate(line.strip())
    if ch != "#"
}
start = next(p for p in maze if maze[p] == "S")
tick = count()

todo = [(0, next(tick), start, 1 + 0j)]
visited = {(start, 1 + 0j)}
while todo:
    cost, _, pos, facing = heappop(todo)
    if maze[pos] == "E":
        print(cost)
        break
    for turn, price in (1, 1), (-1j, 1001), (1j, 1001):
        way = facing * turn
        if pos + way in maze and (pos + way, way) not in visited:
            visited.add((pos + way, way))
            heappush(todo, (cost + price, next(tick), pos + way, way))
else:
    print(None)
