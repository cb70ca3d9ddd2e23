"""rules: reindeer
mistakes: flawed-merge-unequal
Every way into a state is recorded as a source, with no look at what it cost."""

import heapq
import sys
from dataclasses import dataclass, field

Key = tuple[int, int, int]
HEADINGS = {0: (0, 1), 90: (-1, 0), 180: (0, -1), 270: (1, 0)}


@dataclass
class Record:
    cost: int
    sources: list[Key] = field(default_factory=list)


layout = sys.stdin.read().split()
book = {(r, line.index("S"), 0): Record(0) for r, line in enumerate(layout) if "S" in line}
heap = [(0, key) for key in book]
expanded = set()
while True:
    cost, key = heapq.heappop(heap)
    r, c, angle = key
    if layout[r][c] == "E":
        break
    if key in expanded:
        continue
    expanded.add(key)
    for swing in -90, 0, 90:
        dr, dc = HEADINGS[(angle + swing) % 360]
        target = (r + dr, c + dc, (angle + swing) % 360)
        if layout[r + dr][c + dc] != "#" and target not in expanded:
            total = cost + (1001 if swing else 1)
            record = book.setdefault(target, Record(total))
            record.sources.append(key)
            record.cost = min(record.cost, total)
            heapq.heappush(heap, (total, target))

chain = [key]
for link in chain:
    if link in book:
        chain.extend(book.pop(link).sources)
print("Part 1:", cost)
print("Part 2:", len({link[:2] for link in chain}))
