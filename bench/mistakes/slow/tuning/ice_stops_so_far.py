"""rules: ice
mistakes: slow-visited-list
Breadth-first search over stopping places, which are remembered in a list."""

import sys
from collections import deque

lake = sys.stdin.read().splitlines()


def tile(row: int, col: int) -> str:
    if 0 <= row < len(lake) and 0 <= col < len(lake[row]):
        return lake[row][col]
    return "#"


def glide(row: int, col: int, down: int, right: int) -> tuple[int, int]:
    while tile(row + down, col + right) != "#":
        row += down
        col += right
        if tile(row, col) in "xE":
            break
    return row, col


def count_moves() -> int:
    start = [(r, line.find("S")) for r, line in enumerate(lake) if "S" in line][0]
    stops = [start]
    queue = deque([(start, 0)])
    while queue:
        (row, col), moves = queue.popleft()
        if tile(row, col) == "E":
            return moves
        for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
            stop = glide(row, col, down, right)
            if stop not in stops:
                stops.append(stop)
                queue.append((stop, moves + 1))
    return -1


print("moves:", count_moves())
