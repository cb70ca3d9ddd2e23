"""rules: reindeer
mistakes: flawed-overflow
Settled scores are stored in a table of unsigned 16-bit numbers."""

import ctypes
import heapq
import sys


def cheapest(rows: list[str]) -> int:
    width = len(rows[0])
    flat = "".join(rows)
    deltas = (-width, 1, width, -1)
    table = (ctypes.c_uint16 * (4 * len(flat)))()
    settled = bytearray(4 * len(flat))
    heap = [(0, 4 * flat.index("S") + 1)]
    while heap:
        score, state = heapq.heappop(heap)
        if settled[state]:
            continue
        settled[state] = 1
        table[state] = score
        cell, heading = divmod(state, 4)
        if flat[cell] == "E":
            return int(table[state])
        if flat[cell + deltas[heading]] != "#":
            heapq.heappush(heap, (score + 1, state + 4 * deltas[heading]))
        heapq.heappush(heap, (score + 1000, 4 * cell + (heading + 1) % 4))
        heapq.heappush(heap, (score + 1000, 4 * cell + (heading + 3) % 4))
    return -1


print(cheapest(sys.stdin.read().split()))
