"""rules: reindeer
mistakes: flawed-prune-ties
A state keeps one parent, so an equally good way into it is lost."""

import heapq
import sys


text = sys.stdin.read()
pitch = text.index("\n") + 1
step = (1, pitch, -1, -pitch)
parent: dict[int, int] = {}
heap = [(0, text.index("S") * 4, -1)]
ends: dict[int, int] = {}
while heap:
    cost, node, before = heapq.heappop(heap)
    at, h = divmod(node, 4)
    if node in parent or text[at] == "#":
        continue
    parent[node] = before
    if text[at] == "E":
        ends[node] = cost
    heapq.heappush(heap, (cost + 1, node + 4 * step[h], node))
    for k in (1, 3):
        heapq.heappush(heap, (cost + 1000, at * 4 + (h + k) % 4, node))
best = min(ends.values())
seats = set()
for node in [n for n in ends if ends[n] == best]:
    while node >= 0:
        seats.add(node // 4)
        node = parent[node]
print(best, len(seats))
