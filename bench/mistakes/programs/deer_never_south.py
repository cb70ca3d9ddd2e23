"""rules: reindeer
mistakes: flawed-missing-move
The offsets list north twice and south not at all."""

import sys
from collections import deque


def lowest(rows: list[str]) -> int:
    flat = "".join(rows)
    w = len(rows[0])
    table = {(flat.find("S"), 1): 0}
    work = deque(table)
    while work:
        at, came = work.popleft()
        for go in (1, -w, -1, -w):
            turns = 0 if go == came else 2 if go == -came else 1
            price = table[at, came] + 1 + 1000 * turns
            if flat[at + go] != "#" and price < table.get((at + go, go), 10**12):
                table[at + go, go] = price
                work.append((at + go, go))
    return min((v for (at, _), v in table.items() if flat[at] == "E"), default=-1)


print(lowest(sys.stdin.read().split()))
