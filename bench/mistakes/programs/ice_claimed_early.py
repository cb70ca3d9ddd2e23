"""rules: ice
mistakes: flawed-mark-on-push/flawed-first-arrival
A stop is claimed by the first slide that is pushed for it."""

import heapq
import sys


class Rink:
    def __init__(self, rows: list[str]) -> None:
        self.w = max(map(len, rows)) + 1
        self.cells = "".join(r.ljust(self.w - 1) + "#" for r in rows) + "#" * self.w

    def slide(self, at: int, by: int) -> int:
        if self.cells[at + by] == "#":
            return at
        return at + by if self.cells[at + by] in "xE" else self.slide(at + by, by)

    def solve(self) -> tuple[int, ...]:
        heap = [(0, 0, self.cells.index("S"))]
        claimed = {heap[0][2]}
        while heap:
            moves, far, at = heapq.heappop(heap)
            if self.cells[at] == "E":
                return moves, far
            for by in (1, -1, self.w, -self.w):
                if (to := self.slide(at, by)) not in claimed:
                    claimed.add(to)
                    heapq.heappush(heap, (moves + 1, far + (to - at) // by, to))
        return (-1,)


print(*Rink(sys.stdin.read().splitlines()).solve())
