"""rules: octile
mistakes: slow-visited-per-path
Recursion returns the shortest way on from a tile, unmarking the tile when it is done."""

import sys
from itertools import product
from math import hypot, inf

sys.setrecursionlimit(10**6)
world = sys.stdin.read().split()
used = [[False] * len(line) for line in world]


def free(i: int, j: int) -> bool:
    return 0 <= i < len(world) and 0 <= j < len(world[i]) and world[i][j] != "#"


def remaining(i: int, j: int) -> float:
    if world[i][j] == "E":
        return 0.0
    used[i][j] = True
    answer = inf
    for a, b in product((i - 1, i, i + 1), (j - 1, j, j + 1)):
        if free(a, b) and free(a, j) and free(i, b) and not used[a][b]:
            answer = min(answer, hypot(a - i, b - j) + remaining(a, b))
    used[i][j] = False
    return answer


for number, line in enumerate(world):
    if "S" in line:
        result = remaining(number, line.index("S"))
        print("no path" if result == inf else f"length: {result:.6f}")
