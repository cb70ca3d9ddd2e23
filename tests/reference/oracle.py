"""Slow, plain answers under the built-in rules, written apart from the product.

Each function takes the text of a maze, and gives its figures, or None if it has no path.
"""

import heapq
import math

HEADINGS = EAST, SOUTH, WEST, NORTH = (1, 0), (0, 1), (-1, 0), (0, -1)
DIAGONALS = (1, 1), (-1, 1), (-1, -1), (1, -1)


class Maze:
    """A grid whose short rows are padded with `pad`; everything outside it is wall."""

    def __init__(self, text, pad="#"):
        rows = text.strip("\n").split("\n")
        width = max(map(len, rows))
        self.tiles = {
            (x, y): tile
            for y, row in enumerate(rows)
            for x, tile in enumerate(row.ljust(width, pad))
            if tile != "#"
        }
        (self.start,) = (cell for cell, tile in self.tiles.items() if tile == "S")
        (self.end,) = (cell for cell, tile in self.tiles.items() if tile == "E")


def distances(sources, edges):
    """Dijkstra. `edges(state, cost)` yields (next state, total cost)."""
    best = {}
    heap = sorted((cost, state) for state, cost in sources.items())
    while heap:
        cost, state = heapq.heappop(heap)
        if state not in best:
            best[state] = cost
            for following, total in edges(state, cost):
                if following not in best:
                    heapq.heappush(heap, (total, following))
    return best


def reindeer(text):
    """The cost, and the count of tiles on any best path."""
    maze = Maze(text)

    def edges(state, cost):
        (x, y), heading = state
        ahead = (x + HEADINGS[heading][0], y + HEADINGS[heading][1])
        if ahead in maze.tiles:
            yield (ahead, heading), cost + 1
        yield ((x, y), (heading + 1) % 4), cost + 1000
        yield ((x, y), (heading + 3) % 4), cost + 1000

    forward = distances({(maze.start, 0): 0}, edges)
    if (maze.end, 0) not in forward:
        return None
    backward = distances({(maze.end, h): 0 for h in range(4)}, edges)
    best = min(forward[maze.end, h] for h in range(4))
    tiles = {c for (c, h), d in forward.items() if d + backward[c, (h + 2) % 4] == best}
    return best, len(tiles)


def slide(maze, cell, step):
    length = 0
    while (ahead := (cell[0] + step[0], cell[1] + step[1])) in maze.tiles:
        cell, length = ahead, length + 1
        if maze.tiles[cell] in "xE":
            break
    return cell, length


def ice(text):
    """The moves, and the distance."""
    maze = Maze(text, pad=" ")

    def edges(cell, cost):
        for step in HEADINGS:
            stop, length = slide(maze, cell, step)
            if length:
                yield stop, (cost[0] + 1, cost[1] + length)

    return distances({maze.start: (0, 0)}, edges).get(maze.end)


def walk(text, diagonals):
    maze = Maze(text)

    def edges(cell, cost):
        x, y = cell
        for dx, dy in HEADINGS:
            if (x + dx, y + dy) in maze.tiles:
                yield (x + dx, y + dy), cost + 1
        for dx, dy in diagonals:
            if all(c in maze.tiles for c in [(x + dx, y), (x, y + dy), (x + dx, y + dy)]):
                yield (x + dx, y + dy), cost + math.sqrt(2)

    length = distances({maze.start: 0}, edges).get(maze.end)
    return None if length is None else (length,)


RULES = {
    "reindeer": reindeer,
    "ice": ice,
    "grid4": lambda text: walk(text, []),
    "octile": lambda text: walk(text, DIAGONALS),
}
