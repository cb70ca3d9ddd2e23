"""rules: grid4
mistakes: slow-mark-on-pop
A tile joins the visited set only when it leaves the queue, and is expanded each time it does."""

import sys
from collections import deque


def find(maze: list[str], mark: str) -> tuple[int, int]:
    return next((r, row.index(mark)) for r, row in enumerate(maze) if mark in row)


def shortest(maze: list[str]) -> int:
    queue = deque([(*find(maze, "S"), 0)])
    visited = set()
    while queue:
        r, c, steps = queue.popleft()
        if maze[r][c] == "E":
            return steps
        visited.add((r, c))
        for nr, nc in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= nr < len(maze) and 0 <= nc < len(maze[0]):
                if maze[nr][nc] != "#" and (nr, nc) not in visited:
                    queue.append((nr, nc, steps + 1))
    return -1


if __name__ == "__main__":
    print(shortest(sys.stdin.read().splitlines()))
