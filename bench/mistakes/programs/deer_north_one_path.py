"""rules: reindeer
mistakes: flawed-wrong-facing flawed-prune-ties
Heading 0 is north, and only the first path to reach a state goes on."""

import heapq
import sys
from dataclasses import dataclass, field


@dataclass(order=True)
class Walk:
    score: int
    heading: int
    path: list[int] = field(compare=False)


rows = sys.stdin.read().split()
flat, w = "".join(rows), len(rows[0])
walks = [Walk(0, 0, [flat.index("S")])]
visited = set()
winners: list[Walk] = []
while walks:
    walk = heapq.heappop(walks)
    here = walk.path[-1]
    if (here, walk.heading) in visited or (winners and walk.score > winners[0].score):
        continue
    visited.add((here, walk.heading))
    if flat[here] == "E":
        winners.append(walk)
    for h, offset in enumerate((-w, 1, w, -1)):
        if flat[here + offset] != "#":
            fee = (1, 1001, 2001, 1001)[h - walk.heading]
            heapq.heappush(walks, Walk(walk.score + fee, h, walk.path + [here + offset]))
print(winners[0].score, len({t for winner in winners for t in winner.path}))
