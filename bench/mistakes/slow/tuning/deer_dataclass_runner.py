"""rules: reindeer
mistakes: slow-copies-path
Dijkstra's search in which each entry carries its own copy of the tiles that it has walked."""

import heapq
import sys
from dataclasses import dataclass, field


@dataclass(order=True)
class Runner:
    score: int
    heading: tuple[int, int] = field(compare=False)
    route: list[tuple[int, int]] = field(compare=False)


def race(rows: list[str]) -> int:
    start = next((row.index("S"), y) for y, row in enumerate(rows) if "S" in row)
    runners = [Runner(0, (1, 0), [start])]
    settled = set()
    while runners:
        runner = heapq.heappop(runners)
        (x, y), (dx, dy) = runner.route[-1], runner.heading
        if rows[y][x] == "E":
            return runner.score
        if (x, y, dx, dy) in settled:
            continue
        settled.add((x, y, dx, dy))
        for turned in (dy, -dx), (-dy, dx):
            heapq.heappush(runners, Runner(runner.score + 1000, turned, runner.route.copy()))
        if rows[y + dy][x + dx] != "#":
            route = runner.route.copy()
            route.append((x + dx, y + dy))
            heapq.heappush(runners, Runner(runner.score + 1, runner.heading, route))
    return -1


print("Lowest score:", race(sys.stdin.read().split()))
