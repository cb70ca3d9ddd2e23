"""rules: reindeer
mistakes: flawed-free-first-turn flawed-backtrack-once/flawed-prune-ties
All four headings start at no cost, and the walk back refuses a tile that it has entered. That
follows one of the paths that tie, as pruning does; that label was added after a diagnosis."""

import sys
from heapq import heappop, heappush

sys.setrecursionlimit(200_000)
DELTA = dict(N=(-1, 0), S=(1, 0), W=(0, -1), E=(0, 1))
Spot = tuple[int, int]
hall = {(r, c): t for r, s in enumerate(sys.stdin) for c, t in enumerate(s) if t in "SE."}
source, sink = (p for t in "SE" for p in hall if hall[p] == t)
table: dict[Spot, dict[str, int]] = {p: {} for p in hall}


def fee(old: str, new: str) -> int:
    return 1 if old == new else 2001 if old + new in "NSN WEW" else 1001


def paint(spot: Spot, name: str, painted: set[Spot]) -> None:
    painted.add(spot)
    back = (spot[0] - DELTA[name][0], spot[1] - DELTA[name][1])
    for earlier, cost in table.get(back, {}).items():
        if back not in painted and cost + fee(earlier, name) == table[spot][name]:
            paint(back, earlier, painted)


queue = [(0, source, name) for name in sorted(DELTA)]
while queue:
    cost, spot, name = heappop(queue)
    if name not in table[spot]:
        table[spot][name] = cost
        for new, (dr, dc) in DELTA.items():
            if (to := (spot[0] + dr, spot[1] + dc)) in hall:
                heappush(queue, (cost + fee(name, new), to, new))

least = min(table[sink].values())
benches: set[Spot] = set()
for name in table[sink]:
    if table[sink][name] == least:
        paint(sink, name, benches)
print(least, len(benches), sep="\n")
