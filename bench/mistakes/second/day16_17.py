"""rules: reindeer
mistakes: other
The two searches are added up without reversing the heading of the one from E."""

import heapq
import sys

blob = sys.stdin.read()
N = blob.find("\n") + 1
SHIFT = (1, -N, -1, N)
FAR = 10**12


def sweep(origin: int, headings: range) -> list[list[int]]:
    cost = [[FAR] * len(blob) for _ in SHIFT]
    heap = [(0, origin, h) for h in headings]
    while heap:
        c, p, h = heapq.heappop(heap)
        if blob[p] != "#" and c < cost[h][p]:
            cost[h][p] = c
            heapq.heappush(heap, (c + 1, p + SHIFT[h], h))
            heapq.heappush(heap, (c + 1000, p, (h + 1) % 4))
            heapq.heappush(heap, (c + 1000, p, (h - 1) % 4))
    return cost


a = sweep(blob.find("S"), range(1))
b = sweep(blob.find("E"), range(4))
optimum = min(layer[blob.find("E")] for layer in a)
total = sum(any(a[h][p] + b[h][p] == optimum for h in range(4)) for p in range(len(blob)))
print("Part 1:", optimum)
print("Part 2:", total)
