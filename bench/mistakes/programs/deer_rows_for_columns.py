"""rules: reindeer
mistakes: flawed-wrong-facing
The first heading is (1, 0) in rows and columns, which is south."""

import sys
from collections import defaultdict


lines = sys.stdin.read().split()
cells = {(r, c): ch for r, line in enumerate(lines) for c, ch in enumerate(line) if ch != "#"}
buckets: defaultdict[int, list[tuple[int, int, int, int]]] = defaultdict(list)
buckets[0] = [(r, c, 1, 0) for (r, c), ch in cells.items() if ch == "S"]
closed = set()
scores = []
while buckets:
    level = min(buckets)
    for state in buckets.pop(level):
        r, c, dr, dc = state
        if state in closed or (r, c) not in cells:
            continue
        closed.add(state)
        if cells[r, c] == "E":
            scores.append(level)
        buckets[level + 1].append((r + dr, c + dc, dr, dc))
        buckets[level + 1000] += [(r, c, dc, -dr), (r, c, -dc, dr)]
print(min(scores))
