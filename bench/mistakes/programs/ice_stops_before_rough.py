"""rules: ice
mistakes: other
A rough tile is treated as a wall, so a slide ends one tile before it."""

import sys
from itertools import count


lines = sys.stdin.read().splitlines()
size = max(map(len, lines))
free = {
    (x, y): c for y, s in enumerate(lines) for x, c in enumerate(s.ljust(size)) if c not in "#x"
}
goal = next(p for p in free if free[p] == "E")
ring = {p: 0 for p in free if free[p] == "S"}
older: set[tuple[int, int]] = set()
for moves in count():
    if goal in ring or not ring:
        print(f"{moves} {ring[goal]}" if ring else "-1")
        break
    older.update(ring)
    fresh: dict[tuple[int, int], int] = {}
    for begin, so_far in ring.items():
        for dx, dy in (1, 0), (-1, 0), (0, 1), (0, -1):
            p, far = begin, so_far
            while p != goal and (p[0] + dx, p[1] + dy) in free:
                p, far = (p[0] + dx, p[1] + dy), far + 1
            if p not in older:
                fresh[p] = min(far, fresh.get(p, far))
    ring = fresh
