"""rules: grid4
mistakes: slow-mark-on-pop
Breadth-first search that writes over a tile when it leaves the queue, not when it joins."""

import sys
from collections import deque


def main() -> None:
    board = [list(line) for line in sys.stdin.read().split()]
    height, width = len(board), len(board[0])
    waiting = deque((i, row.index("S"), 0) for i, row in enumerate(board) if "S" in row)
    while waiting:
        i, j, steps = waiting.popleft()
        if board[i][j] == "E":
            print(steps)
            return
        board[i][j] = "o"
        for ni, nj in (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
            if 0 <= ni < height and 0 <= nj < width and board[ni][nj] in ".E":
                waiting.append((ni, nj, steps + 1))
    print(-1)


main()
