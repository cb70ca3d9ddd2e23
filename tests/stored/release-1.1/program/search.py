"""The search behind the other programs here, and functions for --call."""

from heapq import heappop, heappush

STRAIGHT = (1, 0), (0, 1), (-1, 0), (0, -1)


def cheapest(starts, edges, goal):
    """The cost and the points of a best path, or two Nones. A state begins with its point."""
    queue, seen = sorted((cost, state, [state[:2]]) for cost, state in starts), set()
    while queue:
        cost, state, path = heappop(queue)
        if state[:2] == tuple(goal):
            return cost, path
        if state not in seen:
            seen.add(state)
            for price, after in edges(*state):
                heappush(queue, (cost + price, after, path + [after[:2]]))
    return None, None


def tiles_of(rows):
    return {(x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row)}


def walk(rows, start, goal, diagonals=False):
    weights = {at: 1 if tile in (".", "S", "E") else tile for at, tile in tiles_of(rows).items()}
    weights = {at: weight for at, weight in weights.items() if weight not in ("#", "@", "T", 0)}
    steps = STRAIGHT + ((1, 1), (1, -1), (-1, 1), (-1, -1)) * diagonals

    def edges(x, y):
        for dx, dy in steps:
            if {(x + dx, y + dy), (x + dx, y), (x, y + dy)} <= weights.keys():
                yield weights[x + dx, y + dy] * (2**0.5 if dx and dy else 1), (x + dx, y + dy)

    return cheapest([(0, tuple(start))] * (tuple(start) in weights), edges, goal)


def tolls(rows, start, goal, toll, hops=False):
    tiles = tiles_of(rows)

    def edges(x, y, has_pass):
        for dx, dy in STRAIGHT + ((1, 1),) * hops:
            tile = tiles.get((x + dx, y + dy), "#")
            if tile != "#":
                price = 1 + toll * (tile == "t" and not has_pass)
                yield price, (x + dx, y + dy, has_pass or tile == "p")

    mark = next(at for at, tile in tiles.items() if tile == "S")
    return cheapest([(0, (*mark, False)), (3, (*start, False))], edges, goal)[0]


def both_parts(rows, start, goal, toll, part):
    return tolls(rows, start, goal, toll, part == 2)


def no_pass(rows, start, goal, toll):
    return tolls([row.replace("p", ".") for row in rows], start, goal, toll)


def from_text(text, start, goal):
    return walk(text.split(), start, goal)[0]


def every_argument(rows, start, goal, start_rc, goal_rc, x, y, to_x, to_y, width, height):
    assert type(rows[0]) is list and (len(rows[0]), len(rows)) == (width, height)
    assert start == (x, y) == start_rc[::-1] and goal == [to_x, to_y] == goal_rc[::-1]
    return walk(rows, start, goal)[0]


def raises(rows, start, goal):
    assert rows != ["S..#", "#...", "##.E"], "on purpose"
    return walk(rows, start, goal)[0]


class Solution:
    def least(self, matrix, start, goal):
        return walk(matrix, start, goal)[0]
