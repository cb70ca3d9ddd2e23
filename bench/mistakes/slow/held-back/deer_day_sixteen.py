"""rules: reindeer
mistakes: slow-mark-on-pop
A state joins the seen set when popped, but the set is only consulted before a push."""

import fileinput
from heapq import heappop, heappush

board = {(r, c): ch for r, line in enumerate(fileinput.input()) for c, ch in enumerate(line)}
((sr, sc),) = [p for p in board if board[p] == "S"]

pq = [(0, sr, sc, 0, 1)]
seen = set()
while pq:
    cost, r, c, dr, dc = heappop(pq)
    seen.add((r, c, dr, dc))
    if board[r, c] == "E":
        print(cost)
        break
    options = [
        (cost + 1, r + dr, c + dc, dr, dc),
        (cost + 1000, r, c, dc, -dr),
        (cost + 1000, r, c, -dc, dr),
    ]
    for option in options:
        if board[option[1:3]] != "#" and option[1:] not in seen:
            heappush(pq, option)
else:
    print("no path")
