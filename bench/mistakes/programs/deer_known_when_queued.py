"""rules: reindeer
mistakes: flawed-mark-on-push
A state is known once it is queued, so a cheaper way to it is dropped."""

import sys
from queue import PriorityQueue
from typing import NamedTuple


class Deer(NamedTuple):
    score: int
    r: int
    c: int
    dr: int
    dc: int

    def go(self, dr: int, dc: int, price: int) -> "Deer":
        return Deer(self.score + price, self.r + dr, self.c + dc, dr, dc)


maze = sys.stdin.read().split()
herd: PriorityQueue[Deer] = PriorityQueue()
herd.put(next(Deer(0, r, s.index("S"), 0, 1) for r, s in enumerate(maze) if "S" in s))
known = set()
while not herd.empty():
    d = herd.get()
    if maze[d.r][d.c] == "E":
        print(d.score)
        break
    left = d._replace(score=d.score + 1000, dr=-d.dc, dc=d.dr)
    right = d._replace(score=d.score + 1000, dr=d.dc, dc=-d.dr)
    for n in d.go(d.dr, d.dc, 1), left, right:
        if maze[n.r][n.c] != "#" and n[1:] not in known:
            known.add(n[1:])
            herd.put(n)
else:
    print(-1)
