"""rules: ice
mistakes: other
Rough tiles are taken for ice, so only walls, the edge and E stop a slide."""

import sys

Spot = tuple[int, int]


def solve(rows: list[str]) -> tuple[int, int] | None:
    lake = {(x, y): ch for y, row in enumerate(rows) for x, ch in enumerate(row) if ch != "#"}
    (goal,) = (p for p in lake if lake[p] == "E")
    level = {p: 0 for p in lake if lake[p] == "S"}
    known = set(level)
    moves = 0
    while level:
        if goal in level:
            return moves, level[goal]
        following: dict[Spot, int] = {}
        for spot, travelled in level.items():
            for dx, dy in (0, 1), (0, -1), (1, 0), (-1, 0):
                (x, y), total = spot, travelled
                while (x + dx, y + dy) in lake:
                    x, y, total = x + dx, y + dy, total + 1
                    if (x, y) == goal:
                        break
                if (x, y) not in known:
                    following[x, y] = min(total, following.get((x, y), total))
        known.update(following)
        level = following
        moves += 1
    return None


print(solve(sys.stdin.read().splitlines()))
