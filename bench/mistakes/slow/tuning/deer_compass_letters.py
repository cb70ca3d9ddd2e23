"""rules: reindeer
mistakes: slow-visited-list
Dijkstra's search on a PriorityQueue, where the states already handled are kept in a list."""

import sys
from queue import PriorityQueue

AHEAD = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
TURNS = {"N": "EW", "S": "EW", "E": "NS", "W": "NS"}


def locate(maze: list[str], mark: str) -> tuple[int, int]:
    return divmod("".join(maze).index(mark), len(maze[0]))


def part_one(maze: list[str]) -> int | None:
    finish = locate(maze, "E")
    pq: PriorityQueue[tuple[int, tuple[int, int], str]] = PriorityQueue()
    pq.put((0, locate(maze, "S"), "E"))
    handled = []
    while not pq.empty():
        score, pos, compass = pq.get()
        if pos == finish:
            return score
        if (pos, compass) in handled:
            continue
        handled.append((pos, compass))
        row, col = pos[0] + AHEAD[compass][0], pos[1] + AHEAD[compass][1]
        if maze[row][col] != "#":
            pq.put((score + 1, (row, col), compass))
        for turned in TURNS[compass]:
            pq.put((score + 1000, pos, turned))
    return None


if __name__ == "__main__":
    print("Part one:", part_one(sys.stdin.read().splitlines()))
