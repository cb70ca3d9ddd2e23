"""rules: ice
mistakes: flawed-stop-on-start
S is put among the obstacles, so a slide halts on the tile before it."""

import heapq
import sys

Point = tuple[int, int]
groups: dict[str, set[Point]] = {kind: set() for kind in " x#SE"}
for y, line in enumerate(sys.stdin.read().splitlines()):
    for x, kind in enumerate(line):
        groups[kind].add((x, y))
grippy = groups["x"] | groups["E"]
enterable = groups[" "] | grippy


def ray(p: Point, dx: int, dy: int) -> list[Point]:
    passed = []
    while (p := (p[0] + dx, p[1] + dy)) in enterable:
        passed.append(p)
        if p in grippy:
            break
    return passed


heap = [((0, 0), p) for p in groups["S"]]
final: dict[Point, tuple[int, int]] = {}
while heap:
    cost, p = heapq.heappop(heap)
    if p in final:
        continue
    final[p] = cost
    for passed in ray(p, 0, -1), ray(p, 0, 1), ray(p, -1, 0), ray(p, 1, 0):
        if passed:
            heapq.heappush(heap, ((cost[0] + 1, cost[1] + len(passed)), passed[-1]))
print(*final.get(groups["E"].pop(), [-1]))
