"""rules: reindeer
mistakes: flawed-cached-dfs
The cost to go is cached, though it was found with the current path blocked."""

import sys
from functools import cache


sys.setrecursionlimit(100000)
NEVER = 10**9
world = {complex(x, y): c for y, line in enumerate(sys.stdin) for x, c in enumerate(line)}
on_path: set[complex] = set()


@cache
def to_go(z: complex, d: complex) -> int:
    if world[z] == "E":
        return 0
    on_path.add(z)
    best = NEVER
    for e, fee in (d, 1), (d * 1j, 1001), (d * -1j, 1001), (-d, 2001):
        if world[z + e] != "#" and z + e not in on_path:
            best = min(best, fee + to_go(z + e, e))
    on_path.remove(z)
    return best


answer = to_go(next(z for z in world if world[z] == "S"), 1 + 0j)
print(answer if answer < NEVER else -1)
