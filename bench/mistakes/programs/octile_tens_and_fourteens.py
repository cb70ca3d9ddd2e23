"""rules: octile
mistakes: other
Steps cost 10 and 14, so a diagonal is 1.4 long."""

import sys
from collections import defaultdict
from itertools import product


rows = sys.stdin.read().split()
tiles = {(r, c): ch for r, row in enumerate(rows) for c, ch in enumerate(row) if ch != "#"}
dial: defaultdict[int, set[tuple[int, int]]] = defaultdict(set)
dial[0] = {p for p in tiles if tiles[p] == "S"}
reached: dict[tuple[int, int], int] = {}
while dial:
    now = min(dial)
    for r, c in dial.pop(now):
        if (r, c) in reached:
            continue
        reached[r, c] = now
        for i, j in product((r - 1, r, r + 1), (c - 1, c, c + 1)):
            if (i, j) not in reached and {(i, j), (i, c), (r, j)} <= tiles.keys():
                dial[now + (10 if i == r or j == c else 14)].add((i, j))
for p, tenths in reached.items():
    if tiles[p] == "E":
        print(f"{tenths / 10:.6f}")
