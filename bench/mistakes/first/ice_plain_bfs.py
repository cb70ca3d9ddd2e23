"""rules: ice
mistakes: flawed-first-arrival
Breadth-first search keeps the first path to each stop, however far it slid."""

import sys
from collections import deque

STEPS = [("r", 0, 1), ("d", 1, 0), ("l", 0, -1), ("u", -1, 0)]


def route(board: list[str]) -> list[str] | None:
    height, width = len(board), max(map(len, board))
    board = [row.ljust(width) for row in board]
    spots = {ch: (i, j) for i, row in enumerate(board) for j, ch in enumerate(row)}
    paths = {spots["S"]: ""}
    queue = deque([spots["S"]])
    while queue:
        here = queue.popleft()
        if here == spots["E"]:
            return list(paths[here])
        for name, di, dj in STEPS:
            i, j = here
            while 0 <= i + di < height and 0 <= j + dj < width and board[i + di][j + dj] != "#":
                i, j = i + di, j + dj
                if board[i][j] in "xE":
                    break
            if (i, j) not in paths:
                paths[i, j] = paths[here] + name
                queue.append((i, j))
    return None


print(route(sys.stdin.read().splitlines()))
