"""rules: reindeer
mistakes: flawed-no-heading
Finished squares are remembered by position alone."""

import sys
from heapq import heappop, heappush
from itertools import count


board = {complex(x, y): c for y, row in enumerate(sys.stdin) for x, c in enumerate(row.strip())}
origin = next(z for z in board if board[z] == "S")
ticket = count(1)
todo = [(0, 0, origin, 1 + 0j)]
done = set()
while todo:
    score, _, z, facing = heappop(todo)
    if board[z] == "E":
        print(score)
        break
    if z in done:
        continue
    done.add(z)
    for spin, price in (1 + 0j, 1), (1j, 1001), (-1j, 1001), (-1 + 0j, 2001):
        way = facing * spin
        if board[z + way] != "#":
            heappush(todo, (score + price, next(ticket), z + way, way))
