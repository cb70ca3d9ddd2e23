"""Slow, plain answers to the optional second parts of `keys` and `portals`.

`mistake` plants one of a part's mistakes, by its name in the script.
"""

from oracle import HEADINGS
from puzzles import cheapest, near, tiles


def walled(text):
    """The vault with its middle edited, unless it has been."""
    if text.count("@") > 1:
        return text
    rows = text.splitlines()
    y = next(y for y, row in enumerate(rows) if "@" in row)
    x = rows[y].index("@")
    for dy, middle in enumerate(["@#@", "###", "@#@"], -1):
        rows[y + dy] = rows[y + dy][: x - 1] + middle + rows[y + dy][x + 2 :]
    return "\n".join(rows) + "\n"


def routes(grid, start, may_enter):
    """By cell, the tiles of one shortest way to it."""
    ways, queue = {start: ""}, [start]
    for at in queue:
        for cell in near(grid, at):
            if cell not in ways and may_enter(grid[cell]):
                ways[cell] = ways[at] + grid[cell]
                queue.append(cell)
    return ways


def keys(text, mistake=None):
    grid = {cell: tile for cell, tile in tiles(walled(text)).items() if tile != "#"}
    starts = tuple(cell for cell in grid if grid[cell] == "@")
    every = {tile for tile in grid.values() if tile.islower()}
    own = [{grid[cell] for cell in routes(grid, start, bool)} for start in starts]

    def edges(state):
        walkers, held = state
        for i, start in enumerate(walkers):
            usable = set(held) | (every - own[i] if mistake == "sections-solved-apart" else set())

            def is_open(tile, usable=usable):
                return not tile.isupper() or tile.lower() in usable

            ways = routes(grid, start, bool if mistake == "one-route-between-keys" else is_open)
            for cell, way in ways.items():
                if set(way) & every - set(held) == {grid[cell]} and all(map(is_open, way)):
                    moved = walkers[:i] + (cell,) + walkers[i + 1 :]
                    yield (moved, "".join(sorted(held + grid[cell]))), len(way)

    return cheapest({(starts, ""): 0}, edges, lambda state: set(state[1]) == every)


def portals(text, mistake=None):
    whole = tiles(text)
    grid = {cell for cell, tile in whole.items() if tile == "."}
    ring = [cell for cell, tile in whole.items() if tile in ".#"]
    rim = [{min(side), max(side)} for side in zip(*ring)]
    gates = {}
    for x, y in grid:
        for dx, dy in HEADINGS:
            letters = sorted([(x + dx, y + dy), (x + 2 * dx, y + 2 * dy)])
            label = "".join(whole.get(cell, "?") for cell in letters)
            if label.isalpha():
                gates.setdefault(label, []).append((x, y))
    exits = {a: b for pair in gates.values() if len(pair) == 2 for a, b in (pair, pair[::-1])}
    bottom = len(exits) ** 2  # four times as deep as the script goes
    top = -bottom if mistake == "levels-above-the-top" else 0

    def edges(state):
        (x, y), level = state
        yield from (((cell, level), 1) for cell in near(grid, (x, y)))
        level += -1 if x in rim[0] or y in rim[1] else 1
        if (x, y) in exits and top <= level <= bottom:
            yield (exits[x, y], level), 1

    def is_goal(state):
        return state[0] == gates["ZZ"][0] and (state[1] == 0 or mistake == "exit-on-any-level")

    return cheapest({(gates["AA"][0], 0): 0}, edges, is_goal)
