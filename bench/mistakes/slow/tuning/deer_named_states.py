"""rules: reindeer
mistakes: slow-mark-on-pop
The seen set is filled on popping and consulted only on pushing, so duplicates are all expanded."""

import heapq
import sys
from collections.abc import Iterator
from typing import NamedTuple


class Deer(NamedTuple):
    row: int
    col: int
    d_row: int
    d_col: int

    def options(self) -> Iterator[tuple[int, "Deer"]]:
        row, col, d_row, d_col = self
        yield 1, Deer(row + d_row, col + d_col, d_row, d_col)
        yield 1000, Deer(row, col, d_col, -d_row)
        yield 1000, Deer(row, col, -d_col, d_row)


def lowest_score(grid: list[str]) -> int | None:
    pq = [(0, Deer(r, line.index("S"), 0, 1)) for r, line in enumerate(grid) if "S" in line]
    seen = set()
    while pq:
        score, deer = heapq.heappop(pq)
        seen.add(deer)
        if grid[deer.row][deer.col] == "E":
            return score
        for points, after in deer.options():
            if grid[after.row][after.col] != "#" and after not in seen:
                heapq.heappush(pq, (score + points, after))
    return None


print(lowest_score([line.strip() for line in sys.stdin]))
