"""rules: ice
mistakes: flawed-stop-on-start flawed-stop-on-push
S blocks a slide like a wall, and the search returns as soon as a slide reaches E."""

import heapq
import sys

rows = sys.stdin.read().splitlines()
width = max(len(row) for row in rows) + 1
sheet = "#" * width + "".join(row.ljust(width - 1) + "#" for row in rows) + "#" * width


def glide(index: int, stride: int) -> int:
    while sheet[index + stride] not in "#S":
        index += stride
        if sheet[index] in "xE":
            break
    return index


def best_run() -> str:
    heap = [(0, 0, sheet.index("S"))]
    seen = set()
    while heap:
        moves, length, index = heapq.heappop(heap)
        if index in seen:
            continue
        seen.add(index)
        for stride in -width, width, -1, 1:
            stop = glide(index, stride)
            total = length + (stop - index) // stride
            if sheet[stop] == "E":
                return f"{moves + 1} {total}"
            heapq.heappush(heap, (moves + 1, total, stop))
    return "-1"


print(best_run())
