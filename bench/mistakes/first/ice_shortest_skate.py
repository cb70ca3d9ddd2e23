"""rules: ice
mistakes: flawed-distance-first
The heap is ordered by distance and then moves, not by moves and then distance."""

import heapq
import itertools
import sys

pond = {
    complex(x, y): ch
    for y, line in enumerate(sys.stdin.read().splitlines())
    for x, ch in enumerate(line)
    if ch != "#"
}
serial = itertools.count()
heap = [(0, 0, next(serial), z) for z in pond if pond[z] == "S"]
settled = set()

while heap:
    distance, moves, _, here = heapq.heappop(heap)
    if pond[here] == "E":
        print("moves:", moves)
        print("distance:", distance)
        break
    if here in settled:
        continue
    settled.add(here)
    for step in -1j, 1, 1j, -1:
        z, total = here, distance
        while z + step in pond:
            z += step
            total += 1
            if pond[z] in "xE":
                break
        if z not in settled:
            heapq.heappush(heap, (total, moves + 1, next(serial), z))
else:
    print(None)
