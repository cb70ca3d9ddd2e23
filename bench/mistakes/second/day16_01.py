"""rules: reindeer
mistakes: flawed-mark-on-push
A pose is claimed when it is pushed, and turning on the spot is a move of its own."""

import sys
from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple


class Pose(NamedTuple):
    x: int
    y: int
    vx: int
    vy: int

    def successors(self) -> Iterator[tuple[int, "Pose"]]:
        yield 1000, Pose(self.x, self.y, self.vy, -self.vx)
        yield 1000, Pose(self.x, self.y, -self.vy, self.vx)
        yield 1, Pose(self.x + self.vx, self.y + self.vy, self.vx, self.vy)


def best_score(plan: list[str]) -> int:
    start = Pose(1, len(plan) - 2, 1, 0)
    for y, line in enumerate(plan):
        if "S" in line:
            start = Pose(line.index("S"), y, 1, 0)
    claimed = {start: 0}
    fringe = [(0, 0, start)]
    while fringe:
        total, _, pose = heappop(fringe)
        if plan[pose.y][pose.x] == "E":
            return total
        for fee, after in pose.successors():
            if plan[after.y][after.x] != "#" and after not in claimed:
                claimed[after] = total + fee
                heappush(fringe, (total + fee, len(claimed), after))
    return -1


print(f"Part one: {best_score(list(sys.stdin))}")
