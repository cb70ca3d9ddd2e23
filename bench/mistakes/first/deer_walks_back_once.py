"""rules: reindeer
mistakes: flawed-backtrack-once/flawed-prune-ties
The walk back from E skips a state whose tile it has already counted. That follows one of the
paths that tie, as pruning does; the second label was added after the diagnosis had been seen."""

import heapq
import sys
from collections import deque

text = sys.stdin.read()
width = text.index("\n") + 1
start, end = text.index("S"), text.index("E")
OFFSETS = [1, width, -1, -width]

score: dict[tuple[int, int], int] = {}
heap = [(0, start, 0)]
while heap:
    cost, at, way = heapq.heappop(heap)
    if (at, way) in score:
        continue
    score[at, way] = cost
    for new in way, (way + 1) % 4, (way + 3) % 4:
        if text[at + OFFSETS[new]] != "#":
            heapq.heappush(heap, (cost + (1 if new == way else 1001), at + OFFSETS[new], new))

best = min(score.get((end, way), sys.maxsize) for way in range(4))
queue = deque((end, way) for way in range(4) if score.get((end, way)) == best)
tiles = {end}
while queue:
    at, way = queue.popleft()
    before = at - OFFSETS[way]
    for old in way, (way + 1) % 4, (way + 3) % 4:
        wanted = score[at, way] - (1 if old == way else 1001)
        if score.get((before, old)) == wanted and before not in tiles:
            tiles.add(before)
            queue.append((before, old))

print(f"Part 1: {best}")
print(f"Part 2: {len(tiles)}")
