"""rules: ice
mistakes: slow-visited-per-path
call: ice_maze_solver
Breadth first by layers, where each route avoids only the stops that it has made itself."""

from collections.abc import Iterator

Spot = tuple[int, int]
WAYS = {"u": (-1, 0), "d": (1, 0), "l": (0, -1), "r": (0, 1)}


def slides(rink: list[str], spot: Spot) -> Iterator[tuple[str, Spot, int]]:
    for name, (dr, dc) in WAYS.items():
        (r, c), length = spot, 0
        while 0 <= r + dr < len(rink) and 0 <= c + dc < len(rink[0]):
            if rink[r + dr][c + dc] == "#":
                break
            r, c, length = r + dr, c + dc, length + 1
            if rink[r][c] in "xE":
                break
        if length:
            yield name, (r, c), length


def ice_maze_solver(text: str) -> list[str] | None:
    rink = text.split("\n")
    start = divmod(text.index("S"), len(rink[0]) + 1)
    routes = [(0, "", start, frozenset([start]))]
    while routes:
        home = [(far, moves) for far, moves, (r, c), _ in routes if rink[r][c] == "E"]
        if home:
            return list(min(home)[1])
        routes = [
            (far + length, moves + name, stop, trail | {stop})
            for far, moves, spot, trail in routes
            for name, stop, length in slides(rink, spot)
            if stop not in trail
        ]
    return None
