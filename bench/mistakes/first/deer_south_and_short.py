"""rules: reindeer
mistakes: flawed-wrong-facing flawed-skips-start-tile
Heading (1, 0) is south in rows and columns, and the walk back never counts S."""

import heapq
import sys

State = tuple[int, int, int, int]
lines = sys.stdin.read().split()
free = {(i, j) for i, line in enumerate(lines) for j, ch in enumerate(line) if ch != "#"}
(start,) = [(i, j) for i, j in free if lines[i][j] == "S"]
(goal,) = [(i, j) for i, j in free if lines[i][j] == "E"]

dist: dict[State, int] = {}
links: dict[State, list[State]] = {}
origin = (*start, 1, 0)
heap = [(0, origin, origin)]
while heap:
    d, state, source = heapq.heappop(heap)
    if state in dist:
        if d == dist[state]:
            links[state].append(source)
        continue
    dist[state], links[state] = d, [source]
    i, j, di, dj = state
    if (i + di, j + dj) in free:
        heapq.heappush(heap, (d + 1, (i + di, j + dj, di, dj), state))
    heapq.heappush(heap, (d + 1000, (i, j, dj, -di), state))
    heapq.heappush(heap, (d + 1000, (i, j, -dj, di), state))

part1 = min(d for s, d in dist.items() if s[:2] == goal)
stack = [s for s, d in dist.items() if s[:2] == goal and d == part1]
tiles = set()
while stack:
    state = stack.pop()
    if state[:2] != start:
        tiles.add(state[:2])
        stack.extend(links.pop(state, []))
print(part1, len(tiles))
