"""rules: ice
mistakes: flawed-slide-over-end
E counts only where a slide happens to come to rest on it."""

import sys
from collections import deque

rink = sys.stdin.read().splitlines()
ROWS, COLS = range(len(rink)), range(len(rink[0]))


def rest(r: int, c: int, dr: int, dc: int) -> tuple[int, int]:
    while True:
        if r + dr not in ROWS or c + dc not in COLS or rink[r + dr][c + dc] == "#":
            return r, c
        r, c = r + dr, c + dc
        if rink[r][c] == "x":
            return r, c


places = {rink[r][c]: (r, c) for r in ROWS for c in COLS}
label = {places["S"]: (0, 0)}
dirty = deque(label)
while dirty:
    r, c = dirty.popleft()
    moves, tiles = label[r, c]
    for direction in (0, -1), (-1, 0), (0, 1), (1, 0):
        r2, c2 = rest(r, c, *direction)
        offer = (moves + 1, tiles + abs(r2 - r + c2 - c))
        if offer < label.get((r2, c2), (sys.maxsize, 0)):
            label[r2, c2] = offer
            dirty.append((r2, c2))

if places["E"] in label:
    print("%d moves, distance %d" % label[places["E"]])
else:
    print(None)
