"""rules: reindeer
mistakes: flawed-overestimate
A* guesses a hundred points for each tile still to go, to allow for turns."""

import heapq
import sys

POINTS_PER_TILE = 100
TURNS = {(0, 1): [(-1, 0), (1, 0)], (1, 0): [(0, 1), (0, -1)]}
TURNS |= {(0, -1): TURNS[0, 1], (-1, 0): TURNS[1, 0]}

puzzle = sys.stdin.read().split()
index = {sym: (r, c) for r, line in enumerate(puzzle) for c, sym in enumerate(line)}


def heuristic(r: int, c: int) -> int:
    return POINTS_PER_TILE * (abs(r - index["E"][0]) + abs(c - index["E"][1]))


def a_star() -> int:
    open_list = [(0, 0, index["S"], (0, 1))]
    closed_list = set()
    while open_list:
        _, g, (r, c), facing = heapq.heappop(open_list)
        if (r, c) == index["E"]:
            return g
        if (r, c, facing) not in closed_list:
            closed_list.add((r, c, facing))
            for side in TURNS[facing]:
                heapq.heappush(open_list, (g + 1000 + heuristic(r, c), g + 1000, (r, c), side))
            r, c = r + facing[0], c + facing[1]
            if puzzle[r][c] != "#":
                heapq.heappush(open_list, (g + 1 + heuristic(r, c), g + 1, (r, c), facing))
    return -1


print(a_star())
