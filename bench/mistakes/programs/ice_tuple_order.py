"""rules: ice
mistakes: flawed-distance-first
The fields of the cost compare distance before moves."""

import sys
from typing import NamedTuple


class Cost(NamedTuple):
    distance: int
    moves: int


rows = sys.stdin.read().splitlines()
wide = max(map(len, rows))
lake = {x + 1j * y: c for y, r in enumerate(rows) for x, c in enumerate(r.ljust(wide))}
best = {z: Cost(0, 0) for z in lake if lake[z] == "S"}
work = list(best)
for origin in work:
    for push in (1, 1j, -1, -1j):
        z = origin
        while lake.get(z + push, "#") != "#":
            z += push
            if lake[z] in "xE":
                break
        cost = Cost(best[origin].distance + int(abs(z - origin)), best[origin].moves + 1)
        if z not in best or cost < best[z]:
            best[z] = cost
            work.append(z)
print(next((f"{c.moves} {c.distance}" for z, c in best.items() if lake[z] == "E"), "-1"))
