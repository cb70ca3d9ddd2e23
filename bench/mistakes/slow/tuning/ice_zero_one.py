"""rules: ice
mistakes: none
0-1 breadth-first search for the fewest moves: pushing off costs one, and gliding on is free."""

import sys
from collections import deque

AT_REST = 0j


def fewest_moves(lines: list[str]) -> int:
    ice = {x + y * 1j: c for y, row in enumerate(lines) for x, c in enumerate(row) if c != "#"}
    todo = deque((0, z, AT_REST) for z, c in ice.items() if c == "S")
    done = set()
    while todo:
        moves, z, velocity = todo.popleft()
        if ice[z] == "E":
            return moves
        if (z, velocity) in done:
            continue
        done.add((z, velocity))
        if velocity == AT_REST:
            todo.extend((moves + 1, z + v, v) for v in (1 + 0j, -1 + 0j, 1j, -1j) if z + v in ice)
        elif ice[z] == "x" or z + velocity not in ice:
            todo.appendleft((moves, z, AT_REST))
        else:
            todo.appendleft((moves, z + velocity, velocity))
    return -1


print("moves:", fewest_moves(sys.stdin.read().splitlines()))
