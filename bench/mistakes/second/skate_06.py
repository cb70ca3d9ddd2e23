"""rules: ice
mistakes: other
A slide stops on the tile before a rough one, unless that rough tile is its first."""

import heapq
import itertools
import sys

floe = dict(
    ((r, c), t) for r, s in enumerate(sys.stdin.read().splitlines()) for c, t in enumerate(s)
)


def run_length(r: int, c: int, dr: int, dc: int) -> int:
    for n in itertools.count(1):
        tile = floe.get((r + n * dr, c + n * dc), "#")
        if tile == "#" or tile == "x" and n > 1:
            return n - 1
        if tile in "xE":
            break
    return n


def fewest() -> tuple[int, int] | None:
    heap = [(0, 0, r, c) for (r, c), t in floe.items() if t == "S"]
    untried = set(floe)
    while heap:
        slides, covered, r, c = heapq.heappop(heap)
        if floe[r, c] == "E":
            return slides, covered
        if (r, c) in untried:
            untried.remove((r, c))
            for dr, dc in itertools.permutations((-1, 0, 1), 2):
                if not dr * dc and (n := run_length(r, c, dr, dc)):
                    heapq.heappush(heap, (slides + 1, covered + n, r + n * dr, c + n * dc))
    return None


print(fewest())
