"""rules: reindeer
mistakes: other
The two tables are added without reversing the heading of the backward one."""

import heapq
import sys


maze = sys.stdin.read()
span = maze.index("\n") + 1


def flood(letter: str, ways: list[int]) -> dict[tuple[int, int], int]:
    out: dict[tuple[int, int], int] = {}
    heap = [(0, maze.index(letter), way) for way in sorted(ways)]
    while heap:
        d, p, way = heapq.heappop(heap)
        if maze[p] != "#" and (p, way) not in out:
            out[p, way] = d
            heapq.heappush(heap, (d + 1, p + way, way))
            heapq.heappush(heap, (d + 1000, p, span // way))
            heapq.heappush(heap, (d + 1000, p, -span // way))
    return out


there = flood("S", [1])
back = flood("E", [1, -1, span, -span])
best = min(d for (p, _), d in there.items() if maze[p] == "E")
print(best, len({s[0] for s in there if there[s] + back[s] == best}))
