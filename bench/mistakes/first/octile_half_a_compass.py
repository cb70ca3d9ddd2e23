"""rules: octile
mistakes: flawed-no-diagonals
The directions go round by quarter turns, so no diagonal is ever tried."""

import sys
from heapq import heappop, heappush
from itertools import count

DIRECTIONS = [1j**k for k in range(4)]


def path_length(ground: dict[complex, str]) -> float:
    start = next(z for z in ground if ground[z] == "S")
    order = count()
    best = {start: 0.0}
    heap = [(0.0, next(order), start)]
    while heap:
        length, _, z = heappop(heap)
        if ground[z] == "E":
            return length
        for d in DIRECTIONS:
            if z + d not in ground or z + d.real not in ground or z + d.imag * 1j not in ground:
                continue
            if z + d not in best or length + abs(d) < best[z + d]:
                best[z + d] = length + abs(d)
                heappush(heap, (best[z + d], next(order), z + d))
    return -1


lines = sys.stdin.read().split()
cells = {complex(x, y): c for y, line in enumerate(lines) for x, c in enumerate(line) if c != "#"}
print(f"Length: {path_length(cells):.6f}")
