"""Ordinary solvers for the catalogue's puzzles, each of which can make its puzzle's mistakes.

    puzzle_solvers.py PUZZLE [MISTAKE] [ARGUMENTS] < INPUT

MISTAKE is a name from the puzzle's script, or `none`. After it `breach` takes k, and `roll` takes
its start and its goal as X,Y X,Y. An answer of -1 means that there is no path.
"""

import sys
from heapq import heappop, heappush
from math import lcm

STEPS = EAST, SOUTH, WEST, NORTH = (1, 0), (0, 1), (-1, 0), (0, -1)


def dijkstra(starts, edges, is_goal):
    """`starts` has pairs of a cost and a state, and so has what `edges(*state)` yields."""
    queue, done = sorted(starts), set()
    while queue:
        cost, state = heappop(queue)
        if state in done:
            continue
        if is_goal(*state):
            return cost
        done.add(state)
        for price, following in edges(*state):
            if following not in done:
                heappush(queue, (cost + price, following))
    return -1


def cells(rows):
    return {(x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row)}


def digits(text):
    return cells([map(int, line) for line in text.split()])


def matrix(text):
    """Reads CSV or JSON, without the time that importing json takes."""
    rows = "".join(text.split())[2:-2].split("],[") if "[" in text else text.split()
    return cells([map(int, row.split(",")) for row in rows])


def neighbours(grid, x, y, steps=STEPS):
    return [(x + dx, y + dy) for dx, dy in steps if (x + dx, y + dy) in grid]


def least_sum(grid, starts, goals, steps=STEPS):
    def edges(x, y):
        return [(grid[cell], cell) for cell in neighbours(grid, x, y, steps)]

    return dijkstra(starts, edges, lambda *cell: cell in goals)


def chiton(text, mistake):
    def wrap(risk):
        if mistake == "wraps-to-zero":
            return risk % 10
        if mistake == "all-above-nine-become-one":
            return 1 if risk > 9 else risk
        return risk - 9 if risk > 9 else risk

    small = digits(text)
    width, height = (last + 1 for last in max(small))
    large = {
        (x, y): wrap(small[x % width, y % height] + x // width + y // height)
        for x in range(5 * width)
        for y in range(5 * height)
    }
    return [least_sum(grid, [(0, (0, 0))], {max(grid)}) for grid in (small, large)]


def hill(text, mistake):
    grid = cells(text.split())
    marks = {"S": "a", "E": "{" if mistake == "summit-above-z" else "z"}
    heights = {cell: ord(marks.get(tile, tile)) for cell, tile in grid.items()}

    def edges(x, y):
        for cell in neighbours(grid, x, y):
            rise = heights[cell] - heights[x, y]
            if mistake == "falls-by-one-at-most":
                rise = abs(rise)
            if rise <= 1 or (mistake == "start-climbs-anything" and grid[x, y] == "S"):
                yield 1, cell

    def climb(lowest):
        starts = [(0, cell) for cell in grid if grid[cell] in lowest]
        return dijkstra(starts, edges, lambda *cell: grid[cell] == "E")

    return [climb("S"), climb("Sa")]


def blizzard(text, mistake):
    rows = text.split()
    width, height = len(rows[0]) - 2, len(rows) - 2
    top, bottom = (rows[0].index(".") - 1, -1), (rows[-1].index(".") - 1, height)
    valley = cells(row[1:-1] for row in rows[1:-1])
    ground, period = {*valley, top, bottom}, lcm(width, height)

    def is_free(x, y, time):
        if mistake == "blizzards-a-minute-late":
            time -= 1
        return (x, y) not in valley or not (
            valley[(x - time) % width, y] == ">"
            or valley[(x + time) % width, y] == "<"
            or valley[x, (y - time) % height] == "v"
            or valley[x, (y + time) % height] == "^"
        )

    def cross(start, goal, time):
        frontier, seen = {start}, set()
        while frontier and goal not in frontier:
            time += 1
            near = frontier.union(*(neighbours(ground, *cell) for cell in frontier))
            frontier = {cell for cell in near if is_free(*cell, time)}
            if mistake == "first-cell-unchecked":
                frontier.update(neighbours(valley, *start))
            # The start is always free, so only a repeat shows that there is no way.
            moment = time % period, frozenset(frontier)
            if moment in seen:
                return -1
            seen.add(moment)
        return time

    early = 1 if mistake == "leg-starts-early" else 0
    first = time = cross(top, bottom, 0)
    for start, goal in (bottom, top), (top, bottom):
        if time >= 0:
            time = cross(start, goal, time - early)
    return [first, time]


def crucible(text, mistake):
    grid = digits(text)
    goal = max(grid)
    headings = {"starts-east-only": [EAST], "starts-south-only": [SOUTH]}.get(
        mistake, [EAST, SOUTH]
    )
    first_run = 1 if mistake == "first-run-too-short" else 0

    def least_loss(least, most):
        def edges(x, y, heading, run):
            dx, dy = heading
            ways = [(heading, run + 1)] if run < most else []
            if run >= least:
                ways += [((dy, dx), 1), ((-dy, -dx), 1)]
            for way, length in ways:
                cell = x + way[0], y + way[1]
                if cell in grid:
                    yield grid[cell], (*cell, way, length)

        def is_goal(x, y, _, run):
            return (x, y) == goal and (run >= least or mistake == "no-least-run-at-goal")

        return dijkstra([(0, (0, 0, way, first_run)) for way in headings], edges, is_goal)

    return [least_loss(1, 3), least_loss(4, 10)]


def keys(text, mistake):
    grid = cells(text.split())
    start = next(cell for cell in grid if grid[cell] == "@")
    bits = {tile: 1 << ord(tile) - ord("a") for tile in grid.values() if tile.islower()}
    every_key = sum(bits.values())
    walls = "#@" if mistake == "start-is-a-wall" else "#"

    def edges(x, y, held):
        for cell in neighbours(grid, x, y):
            tile = grid[cell]
            is_locked = tile.isupper() and not held & bits.get(tile.lower(), 0)
            if tile not in walls and (not is_locked or mistake == "doors-always-open"):
                yield 1, (*cell, held | bits.get(tile, 0))

    return [dijkstra([(0, (*start, 0))], edges, lambda x, y, held: held == every_key)]


def portals(text, mistake):
    grid = cells(text.splitlines())
    floor = {cell for cell in grid if grid[cell] == "."}
    gates, exits = {}, {}
    for x, y in floor:
        for dx, dy in STEPS:
            label = grid.get((x + dx, y + dy), " ") + grid.get((x + 2 * dx, y + 2 * dy), " ")
            if dx + dy < 0 and mistake != "labels-read-outwards":
                label = label[::-1]
            if label.isalpha():
                gates.setdefault(label, []).append((x, y))
    for ends in gates.values():
        if len(ends) == 2:
            exits.update(zip(ends, reversed(ends)))

    def edges(x, y):
        yield from ((1, cell) for cell in neighbours(floor, x, y))
        if (x, y) in exits:
            yield 0 if mistake == "portal-is-free" else 1, exits[x, y]

    return [dijkstra([(0, gates["AA"][0])], edges, lambda *cell: cell in gates["ZZ"])]


def breach(text, mistake, k="1"):
    grid = matrix(text)
    goal = max(grid)
    spare = int(k) + {"one-wall-too-few": -1, "one-wall-too-many": 1}.get(mistake, 0)

    def edges(x, y, left):
        for cell in neighbours(grid, x, y):
            if grid[cell] == 0 or left > 0:
                yield 1, (*cell, left - grid[cell])

    return dijkstra([(0, (0, 0, spare))], edges, lambda x, y, _: (x, y) == goal)


def roll(text, mistake, *ends):
    grid = matrix(text)
    start, goal = (tuple(map(int, end.split(","))) for end in ends)

    def edges(from_x, from_y):
        for dx, dy in STEPS:
            x, y, distance = from_x, from_y, 0
            while grid.get((x + dx, y + dy)) == 0:
                x, y, distance = x + dx, y + dy, distance + 1
                if mistake == "passing-goal-counts" and (x, y) == goal:
                    break
            yield 1 if mistake == "counts-rolls" else distance, (x, y)

    return dijkstra([(0, start)], edges, lambda *cell: cell == goal)


def arrows(text, mistake):
    grid = matrix(text)
    goal = max(grid)
    vertical = [NORTH, SOUTH] if mistake == "down-and-up-swapped" else [SOUTH, NORTH]

    def edges(x, y):
        for arrow, (dx, dy) in enumerate([EAST, WEST, *vertical], 1):
            cell = x + dx, y + dy
            if cell in grid:
                yield int(grid[cell if mistake == "arrow-of-next-tile" else (x, y)] != arrow), cell

    return dijkstra([(0, (0, 0))], edges, lambda *cell: cell == goal)


def path_sum(text, mistake):
    grid = matrix(text)
    right, bottom = max(grid)
    left_column = [(grid[0, y], (0, y)) for y in range(bottom + 1)]
    right_column = [(right, y) for y in range(bottom + 1)]
    first, last = left_column[:1], right_column[-1:]
    starts = first if mistake == "starts-in-corner" else left_column
    goals = last if mistake == "ends-in-corner" else right_column
    return [
        least_sum(grid, first, last, [EAST, SOUTH]),
        least_sum(grid, starts, goals, [EAST, SOUTH, NORTH]),
        least_sum(grid, first, last),
    ]


# A solver returns a list of its parts' answers, or a bare number as LeetCode's functions do.
PUZZLES = {
    "chiton": (chiton, "wraps-to-zero all-above-nine-become-one"),
    "hill": (hill, "summit-above-z start-climbs-anything falls-by-one-at-most"),
    "blizzard": (blizzard, "leg-starts-early first-cell-unchecked blizzards-a-minute-late"),
    "crucible": (
        crucible,
        "no-least-run-at-goal starts-east-only starts-south-only first-run-too-short",
    ),
    "keys": (keys, "doors-always-open start-is-a-wall"),
    "portals": (portals, "portal-is-free labels-read-outwards"),
    "breach": (breach, "one-wall-too-few one-wall-too-many"),
    "roll": (roll, "passing-goal-counts counts-rolls"),
    "arrows": (arrows, "down-and-up-swapped arrow-of-next-tile"),
    "path-sum": (path_sum, "starts-in-corner ends-in-corner"),
}


def main(puzzle=None, mistake="none", *arguments):
    if puzzle not in PUZZLES:
        sys.exit(__doc__)
    solve, mistakes = PUZZLES[puzzle]
    if mistake not in ["none", *mistakes.split()]:
        sys.exit(f"{puzzle} has no mistake '{mistake}'; it has: {mistakes}")
    answers = solve(sys.stdin.read(), mistake, *arguments)
    if isinstance(answers, list):
        for part, answer in enumerate(answers, 1):
            print(f"Part {part}: {answer}")
    else:
        print(answers)


if __name__ == "__main__":
    main(*sys.argv[1:])
