"""rules: reindeer
mistakes: flawed-skips-start-tile
A tile is counted when a best path steps on to it, which leaves out S."""

import heapq
import sys

Vertex = tuple[int, int, int]
Graph = dict[Vertex, list[tuple[Vertex, int]]]
rows = sys.stdin.read().split()
out: Graph = {}
into: Graph = {}
for y, row in enumerate(rows):
    for x, ch in enumerate(row):
        for k, (dx, dy) in enumerate([(1, 0), (0, 1), (-1, 0), (0, -1)] if ch != "#" else []):
            out[x, y, k] = [((x, y, k ^ 1), 1000), ((x, y, k ^ 3), 1000)]
            if rows[y + dy][x + dx] != "#":
                out[x, y, k].append(((x + dx, y + dy, k), 1))

heap = [(0, v) for v in out if rows[v[1]][v[0]] == "S" and v[2] == 0]
level: dict[Vertex, int] = {}
while heap:
    d, v = heapq.heappop(heap)
    if v not in level:
        level[v] = d
        for w, weight in out[v]:
            into.setdefault(w, []).append((v, weight))
            if w not in level:
                heapq.heappush(heap, (d + weight, w))

exits = [v for v in level if rows[v[1]][v[0]] == "E"]
score = min(level[v] for v in exits)
work = [v for v in exits if level[v] == score]
entered = set()
while work:
    w = work.pop()
    for v, weight in into.pop(w, []):
        if level[v] + weight == level[w]:
            work.append(v)
            if weight == 1:
                entered.add(w[:2])
print(f"Part 1: {score}\nPart 2: {len(entered)}")
