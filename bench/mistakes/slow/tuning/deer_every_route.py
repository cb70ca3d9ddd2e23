"""rules: reindeer
mistakes: slow-visited-per-path
A recursive generator yields the score of each route that does not cross itself."""

import sys
from collections.abc import Iterator

sys.setrecursionlimit(100_000)
maze = sys.stdin.read().split()
HEADINGS = [(1, 0), (0, 1), (-1, 0), (0, -1)]
TURN_POINTS = [0, 1000, 2000, 1000]


def scores(x: int, y: int, facing: int, score: int, trail: set[tuple[int, int]]) -> Iterator[int]:
    if maze[y][x] == "E":
        yield score
        return
    trail.add((x, y))
    for way, (dx, dy) in enumerate(HEADINGS):
        if maze[y + dy][x + dx] != "#" and (x + dx, y + dy) not in trail:
            yield from scores(x + dx, y + dy, way, score + 1 + TURN_POINTS[way - facing], trail)
    trail.remove((x, y))


start_y = next(y for y, line in enumerate(maze) if "S" in line)
print(min(scores(maze[start_y].index("S"), start_y, 0, 0, set()), default=-1))
