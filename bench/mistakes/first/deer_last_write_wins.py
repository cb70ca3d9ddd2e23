"""rules: reindeer
mistakes: flawed-overwrite
The cost of a state that is not yet closed is overwritten without being compared."""

import sys
from queue import PriorityQueue

State = tuple[int, int, str]
AHEAD = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
SIDEWAYS = {"N": "WE", "E": "NS", "S": "EW", "W": "SN"}


def search(maze: list[str]) -> int | None:
    begin = next((row.find("S"), y, "E") for y, row in enumerate(maze) if "S" in row)
    cost = {begin: 0}
    closed = set()
    waiting: PriorityQueue[tuple[int, State]] = PriorityQueue()
    waiting.put((0, begin))
    while not waiting.empty():
        _, current = waiting.get()
        if current in closed:
            continue
        closed.add(current)
        x, y, facing = current
        if maze[y][x] == "E":
            return cost[current]
        dx, dy = AHEAD[facing]
        edges = [((x, y, side), 1000) for side in SIDEWAYS[facing]]
        if maze[y + dy][x + dx] != "#":
            edges.append(((x + dx, y + dy, facing), 1))
        for neighbour, weight in edges:
            if neighbour not in closed:
                cost[neighbour] = cost[current] + weight
                waiting.put((cost[neighbour], neighbour))
    return None


print("Answer:", search(sys.stdin.read().splitlines()))
