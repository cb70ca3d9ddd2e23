"""rules: reindeer
mistakes: flawed-first-arrival
A first-in first-out queue fixes each state's score by the first path that reaches it."""

import sys
from collections import deque
from enum import Enum


class Way(Enum):
    NORTH = (0, -1)
    EAST = (1, 0)
    SOUTH = (0, 1)
    WEST = (-1, 0)


def lowest(lines: list[str]) -> int | None:
    scores = {(s.index("S"), y, Way.EAST): 0 for y, s in enumerate(lines) if "S" in s}
    line = deque(scores)
    results = []
    while line:
        x, y, way = line.popleft()
        if lines[y][x] == "E":
            results.append(scores[x, y, way])
            continue
        for other in Way:
            dx, dy = other.value
            cosine = dx * way.value[0] + dy * way.value[1]
            score = scores[x, y, way] + 1 + 1000 * (1 - cosine)
            state = (x + dx, y + dy, other)
            if lines[y + dy][x + dx] != "#" and state not in scores:
                scores[state] = score
                line.append(state)
    return min(results, default=None)


print("Part 1:", lowest(sys.stdin.readlines()))
