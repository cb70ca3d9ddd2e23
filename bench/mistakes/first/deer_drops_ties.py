"""rules: reindeer
mistakes: flawed-prune-ties
A path that ties with the best one into a state is dropped, so its tiles are lost."""

import heapq
import math
import sys

DR, DC = [0, -1, 0, 1], [1, 0, -1, 0]
State = tuple[int, int, int]


def race(maze: list[str]) -> None:
    marks = {ch: (r, c) for r, row in enumerate(maze) for c, ch in enumerate(row)}
    origin = (*marks["S"], 0)
    low = {origin: 0}
    prev: dict[State, list[State]] = {origin: []}
    pq = [(0, origin)]
    while pq:
        pts, (r, c, d) = heapq.heappop(pq)
        if pts > low[r, c, d]:
            continue
        for nd in d, (d + 1) % 4, (d - 1) % 4:
            to = (r + DR[nd], c + DC[nd], nd)
            new = pts + 1 + 1000 * (nd != d)
            if maze[to[0]][to[1]] == "#" or new >= low.get(to, math.inf):
                continue
            if new < low.get(to, math.inf):
                low[to], prev[to] = new, []
                heapq.heappush(pq, (new, to))
            prev[to].append((r, c, d))
    goals = [(*marks["E"], d) for d in range(4)]
    answer = min(low[g] for g in goals if g in low)
    todo = [g for g in goals if low.get(g) == answer]
    spots = set()
    for state in todo:
        spots.add(state[:2])
        todo += prev.pop(state, [])
    print("Part 1:", answer)
    print("Part 2:", len(spots))


race(sys.stdin.read().split())
