"""rules: grid4
mistakes: other
Only IndexError guards the edge, so an index of -1 wraps round to the far side."""

import sys
from collections import deque


def escape(room: list[list[str]]) -> int | None:
    trail = deque((0, row.index("S"), y) for y, row in enumerate(room) if "S" in row)
    while trail:
        taken, x, y = trail.popleft()
        try:
            tile = room[y][x]
        except IndexError:
            continue
        if tile == "#":
            continue
        if tile == "E":
            return taken
        room[y][x] = "#"
        taken += 1
        trail.extend([(taken, x + 1, y), (taken, x - 1, y), (taken, x, y + 1), (taken, x, y - 1)])
    return None


if __name__ == "__main__":
    print(escape([[*line] for line in sys.stdin.read().split()]))
