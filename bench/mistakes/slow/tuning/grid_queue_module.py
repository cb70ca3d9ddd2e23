"""rules: grid4
mistakes: slow-mark-on-pop
A tile joins the visited set only when it leaves the queue, and a repeat is expanded again."""

import fileinput
from queue import SimpleQueue

board = [line.strip() for line in fileinput.input() if line.strip()]


def neighbours(row: int, col: int) -> list[tuple[int, int]]:
    around = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
    inside = [(r, c) for r, c in around if 0 <= r < len(board) and 0 <= c < len(board[r])]
    return [(r, c) for r, c in inside if board[r][c] != "#"]


def main() -> None:
    todo: SimpleQueue[tuple[int, int, int]] = SimpleQueue()
    for row, line in enumerate(board):
        if "S" in line:
            todo.put((row, line.find("S"), 0))
    visited = set()
    while not todo.empty():
        row, col, steps = todo.get()
        visited.add((row, col))
        if board[row][col] == "E":
            print("Steps:", steps)
            return
        for r, c in neighbours(row, col):
            if (r, c) not in visited:
                todo.put((r, c, steps + 1))
    print("no path")


if __name__ == "__main__":
    main()
