"""rules: grid4
mistakes: flawed-cached-dfs
A depth-first search caches distances that were found while its own path blocked tiles."""

import math
import sys
import threading

maze = sys.stdin.read().split()
memo: dict[tuple[int, int], float] = {}
on_path: set[tuple[int, int]] = set()


def steps_left(x: int, y: int) -> float:
    if not (0 <= y < len(maze) and 0 <= x < len(maze[y])):
        return math.inf
    if maze[y][x] == "#" or (x, y) in on_path:
        return math.inf
    if maze[y][x] == "E":
        return 0
    if (x, y) not in memo:
        on_path.add((x, y))
        best = math.inf
        for dx, dy in (1, 0), (0, 1), (-1, 0), (0, -1):
            best = min(best, 1 + steps_left(x + dx, y + dy))
        on_path.remove((x, y))
        memo[x, y] = best
    return memo[x, y]


def main() -> None:
    y = next(y for y, row in enumerate(maze) if "S" in row)
    print(steps_left(maze[y].index("S"), y))


sys.setrecursionlimit(10**6)
threading.stack_size(256 * 1024 * 1024)
threading.Thread(target=main).start()
