"""rules: reindeer
mistakes: flawed-wrong-facing
The reindeer starts with heading 0, which in this list of directions is north."""

import heapq
import sys

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
State = tuple[int, int, int]
grid = sys.stdin.read().split()


def find(letter: str) -> tuple[int, int]:
    return next((r, row.index(letter)) for r, row in enumerate(grid) if letter in row)


def dijkstra(sources: list[State]) -> dict[State, int]:
    dist: dict[State, int] = {}
    heap = [(0, s) for s in sources]
    while heap:
        cost, state = heapq.heappop(heap)
        if state in dist:
            continue
        dist[state] = cost
        r, c, d = state
        if grid[r + STEPS[d][0]][c + STEPS[d][1]] != "#":
            heapq.heappush(heap, (cost + 1, (r + STEPS[d][0], c + STEPS[d][1], d)))
        for turned in (d + 1) % 4, (d + 3) % 4:
            heapq.heappush(heap, (cost + 1000, (r, c, turned)))
    return dist


ends = [(*find("E"), d) for d in range(4)]
there = dijkstra([(*find("S"), 0)])
back = dijkstra(ends)
best = min(there[e] for e in ends)
seats = {(r, c) for (r, c, d), v in there.items() if v + back[r, c, (d + 2) % 4] == best}
print("Part 1:", best)
print("Part 2:", len(seats))
