"""rules: ice
mistakes: slow-no-visited
Breadth first over slides with no record of stops, giving up after as many moves as tiles."""

import sys
from collections import deque

level = sys.stdin.read().splitlines()
H, W = len(level), len(level[0])


def skid(y: int, x: int, vy: int, vx: int) -> tuple[int, int]:
    while 0 <= y + vy < H and 0 <= x + vx < W and level[y + vy][x + vx] != "#":
        y, x = y + vy, x + vx
        if level[y][x] in "xE":
            break
    return y, x


def main() -> None:
    todo = deque((y, x, 0) for y in range(H) for x in range(W) if level[y][x] == "S")
    while todo:
        y, x, n = todo.popleft()
        if level[y][x] == "E":
            print("moves:", n)
            return
        if n > H * W:
            break
        for vy, vx in (0, 1), (1, 0), (0, -1), (-1, 0):
            stop = skid(y, x, vy, vx)
            if stop != (y, x):
                todo.append((*stop, n + 1))
    print("no path")


main()
