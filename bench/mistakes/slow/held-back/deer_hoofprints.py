"""rules: reindeer
mistakes: slow-copies-path
Dijkstra's search in which each entry has its own list of moves, scored at the end."""

import heapq
import sys
from typing import Iterator

State = tuple[int, int, int]
HEADINGS = (1, 0), (0, 1), (-1, 0), (0, -1)


def actions(maze: list[str], state: State) -> Iterator[tuple[str, int, State]]:
    x, y, h = state
    dx, dy = HEADINGS[h]
    if maze[y + dy][x + dx] != "#":
        yield "forward", 1, (x + dx, y + dy, h)
    yield "left", 1000, (x, y, (h - 1) % 4)
    yield "right", 1000, (x, y, (h + 1) % 4)


def search(maze: list[str]) -> list[str] | None:
    start = next((row.find("S"), y, 0) for y, row in enumerate(maze) if "S" in row)
    best = {start: 0}
    fringe: list[tuple[int, State, list[str]]] = [(0, start, [])]
    while fringe:
        score, state, moves = heapq.heappop(fringe)
        if maze[state[1]][state[0]] == "E":
            return moves
        if score > best[state]:
            continue
        for name, price, after in actions(maze, state):
            if after not in best or score + price < best[after]:
                best[after] = score + price
                heapq.heappush(fringe, (score + price, after, moves + [name]))
    return None


found = search(sys.stdin.read().split())
print("no path" if found is None else sum(1 if move == "forward" else 1000 for move in found))
