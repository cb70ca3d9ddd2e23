"""Slow, plain answers to the catalogue's puzzles and under weights, written apart from the product.

    puzzles.py PUZZLE [KEY=VALUE]... < GRID      prints the answer to each part, or None

`mistake` plants one of the puzzle's mistakes, by its name in the script. The keys are the script's
settings, and for `roll` and `cells` start=X,Y and goal=X,Y. A puzzle gives its parts in order, and
yields them if the later ones are dear.
"""

import heapq
import itertools
import math
import sys

from oracle import DIAGONALS, EAST, HEADINGS, NORTH, SOUTH, WEST


def cheapest(starts, edges, is_goal):
    """Dijkstra. `starts` maps states to costs, and `edges(state)` yields (state, cost)."""
    done, heap = set(), sorted((cost, state) for state, cost in starts.items())
    while heap:
        cost, state = heapq.heappop(heap)
        if is_goal(state):
            return cost
        if state not in done:
            done.add(state)
            for following, price in edges(state):
                if following not in done:
                    heapq.heappush(heap, (cost + price, following))
    return None


def tiles(text):
    """The text is lines of tiles, lines of numbers between commas, or a list of rows."""
    if text.startswith("["):
        import json  # which takes longer than solving a small grid

        rows = json.loads(text)
    else:
        rows = [line.split(",") if "," in text else line for line in text.splitlines()]
    return {(x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row)}


def numbers(text):
    return {cell: int(tile) for cell, tile in tiles(text).items()}


def near(grid, cell, steps=HEADINGS):
    return [c for dx, dy in steps if (c := (cell[0] + dx, cell[1] + dy)) in grid]


def point(given):
    """From "x,y", or from a pair."""
    x, y = map(int, given.split(",") if isinstance(given, str) else given)
    return x, y


def entering(grid, starts, goals, steps=HEADINGS):
    """The least sum of the tiles entered."""
    return cheapest(
        starts, lambda at: [(c, grid[c]) for c in near(grid, at, steps)], goals.__contains__
    )


def weighted(text, moves, corners, start="0,0", goal=None):
    """0 is wall. Entering a tile costs its number, times sqrt 2 along a diagonal."""
    whole = numbers(text)
    grid = {cell: weight for cell, weight in whole.items() if weight}
    start, goal = point(start), point(goal) if goal else max(whole)
    free_sides = {"never": 2, "one": 1, "any": 0}[corners]

    def edges(at):
        yield from ((c, grid[c]) for c in near(grid, at))
        for x, y in near(grid, at, DIAGONALS) if moves == 8 else []:
            if ((x, at[1]) in grid) + ((at[0], y) in grid) >= free_sides:
                yield (x, y), grid[x, y] * math.sqrt(2)

    return cheapest({start: 0}, edges, goal.__eq__) if start in grid and goal in grid else None


def chiton(text, mistake=None):
    def wrap(risk):
        if mistake == "wraps-to-zero":
            return risk % 10
        if mistake == "all-above-nine-become-one":
            return 1 if risk > 9 else risk
        return (risk - 1) % 9 + 1

    grid = numbers(text)
    yield entering(grid, {(0, 0): 0}, [max(grid)])
    width, height = (n + 1 for n in max(grid))
    tiled = {
        (x + i * width, y + j * height): wrap(risk + i + j)
        for (x, y), risk in grid.items()
        for i in range(5)
        for j in range(5)
    }
    yield entering(tiled, {(0, 0): 0}, [max(tiled)])


def path_sum(text, mistake=None):
    grid = numbers(text)
    first, last = {(0, 0): grid[0, 0]}, [max(grid)]
    left = {cell: value for cell, value in grid.items() if cell[0] == 0}
    right = [cell for cell in grid if cell[0] == last[0][0]]
    starts = first if mistake == "starts-in-corner" else left
    goals = last if mistake == "ends-in-corner" else right
    return [
        entering(grid, first, last, [EAST, SOUTH]),
        entering(grid, starts, goals, [EAST, SOUTH, NORTH]),
        entering(grid, first, last),
    ]


def hill(text, mistake=None):
    grid = tiles(text)
    height = {cell: ord({"S": "a", "E": "z"}.get(tile, tile)) for cell, tile in grid.items()}

    def may_step(at, to):
        rise = height[to] - height[at]
        if mistake == "summit-above-z":
            rise += grid[to] == "E"
        if mistake == "falls-by-one-at-most":
            rise = abs(rise)
        return rise <= 1 or (mistake == "start-climbs-anything" and grid[at] == "S")

    return [
        cheapest(
            {cell: 0 for cell in grid if grid[cell] in marks},
            lambda at: [(c, 1) for c in near(grid, at) if may_step(at, c)],
            lambda at: grid[at] == "E",
        )
        for marks in ("S", "Sa")
    ]


def crucible(text, mistake=None):
    """An edge is a whole straight run. A state has its axis, and the blocks already counted."""
    grid = numbers(text)
    goal = max(grid)
    axes = {"starts-east-only": [0], "starts-south-only": [1]}.get(mistake, [0, 1])
    starts = {((0, 0), axis, int(mistake == "first-run-too-short")): 0 for axis in axes}

    def part(least, most):
        def edges(state):
            (x, y), axis, counted = state
            if counted >= least:
                yield ((x, y), 1 - axis, 0), 0
            for dx, dy in HEADINGS[axis::2]:
                loss = 0
                for n in range(1, most - counted + 1):
                    if (cell := (x + n * dx, y + n * dy)) not in grid:
                        break
                    loss += grid[cell]
                    if counted + n >= least or (cell == goal and mistake == "no-least-run-at-goal"):
                        yield (cell, 1 - axis, 0), loss

        return cheapest(starts, edges, lambda state: state[0] == goal)

    yield part(1, 3)
    yield part(4, 10)


def blizzard(text, mistake=None):
    whole = tiles(text)
    width, height = (n - 1 for n in max(whole))
    grid = {cell: tile for cell, tile in whole.items() if tile != "#"}
    ends = [next(c for c in grid if c[1] == y) for y in (height + 1, 0)]
    period = math.lcm(width, height)
    ways = dict(zip(">v<^", HEADINGS))
    winds = [(*cell, *ways[tile]) for cell, tile in grid.items() if tile in ways]
    storms = {}

    def is_clear(cell, time):
        time -= mistake == "blizzards-a-minute-late"
        if time not in storms:
            storms[time] = {
                ((x - 1 + dx * time) % width + 1, (y - 1 + dy * time) % height + 1)
                for x, y, dx, dy in winds
            }
        return cell not in storms[time]

    def part(last_leg):
        def edges(state):
            at, time, legs = state
            is_unchecked = mistake == "first-cell-unchecked" and at == ends[1 - legs % 2]
            for cell in near(grid, at, [*HEADINGS, (0, 0)]):
                if is_unchecked or is_clear(cell, time + 1):
                    arrives = cell == ends[legs % 2]
                    is_early = mistake == "leg-starts-early" and arrives and legs + 1 < last_leg
                    minutes = 0 if is_early else 1
                    yield (cell, (time + minutes) % period, legs + arrives), minutes

        return cheapest({(ends[1], 0, 0): 0}, edges, lambda state: state[2] == last_leg)

    yield part(1)
    yield part(3)


def keys(text, mistake=None):
    whole = tiles(text)
    walls = "#@" if mistake == "start-is-a-wall" else "#"
    grid = {cell: tile for cell, tile in whole.items() if tile not in walls}
    bit = {cell: 1 << ord(tile.lower()) - ord("a") for cell, tile in grid.items() if tile.isalpha()}
    key = {cell: bit[cell] for cell in bit if grid[cell].islower()}
    every = sum(set(key.values()))

    def edges(state):
        at, held = state
        for cell in near(grid, at):
            if not grid[cell].isupper() or held & bit[cell] or mistake == "doors-always-open":
                yield (cell, held | key.get(cell, 0)), 1

    starts = {(cell, 0): 0 for cell in whole if whole[cell] == "@"}
    return [cheapest(starts, edges, lambda state: state[1] == every)]


def portals(text, mistake=None):
    whole = tiles(text)
    grid = {cell: tile for cell, tile in whole.items() if tile == "."}
    gates = {}
    for x, y in grid:
        for dx, dy in HEADINGS:
            outwards = [(x + dx, y + dy), (x + 2 * dx, y + 2 * dy)]
            letters = outwards if mistake == "labels-read-outwards" else sorted(outwards)
            label = "".join(whole.get(cell, "?") for cell in letters)
            if label.isalpha():
                gates.setdefault(label, []).append((x, y))
    jumps = [way for pair in gates.values() if len(pair) == 2 for way in (pair, pair[::-1])]

    def edges(at):
        yield from ((cell, 1) for cell in near(grid, at))
        yield from ((b, int(mistake != "portal-is-free")) for a, b in jumps if a == at)

    return [cheapest({gates["AA"][0]: 0}, edges, gates["ZZ"][0].__eq__)]


def breach(text, mistake=None, k=1):
    grid = numbers(text)
    goal = max(grid)
    budget = int(k) + {"one-wall-too-few": -1, "one-wall-too-many": 1}.get(mistake, 0)

    def edges(state):
        at, broken = state
        for cell in near(grid, at):
            if not grid[cell] or broken < budget:
                yield (cell, broken + grid[cell]), 1

    return [cheapest({((0, 0), 0): 0}, edges, lambda state: state[0] == goal)]


def roll(text, start, goal, mistake=None):
    grid = {cell for cell, wall in numbers(text).items() if not wall}
    goal = point(goal)

    def edges(at):
        for dx, dy in HEADINGS:
            (x, y), length = at, 0
            while (x + dx, y + dy) in grid:
                x, y, length = x + dx, y + dy, length + 1
                if mistake == "passing-goal-counts" and (x, y) == goal:
                    break
            yield (x, y), 1 if mistake == "counts-rolls" else length

    return [cheapest({point(start): 0}, edges, goal.__eq__)]


def cells(text, start, goal, mistake=None):
    """The text has a tile for each cell, as a server gets it."""
    grid = tiles(text)

    def edges(at):
        for cell in near(grid, at):
            if grid[min(at, cell)] not in ("|J" if at[1] == cell[1] else "_J"):
                yield cell, 1

    return [cheapest({point(start): 0}, edges, point(goal).__eq__)]


def arrows(text, mistake=None):
    grid = numbers(text)
    vertical = [NORTH, SOUTH] if mistake == "down-and-up-swapped" else [SOUTH, NORTH]

    def edges(at):
        for arrow, step in enumerate([EAST, WEST, *vertical], 1):
            for cell in near(grid, at, [step]):
                yield cell, int(grid[cell if mistake == "arrow-of-next-tile" else at] != arrow)

    return [cheapest({(0, 0): 0}, edges, max(grid).__eq__)]


def distances(start, neighbours, most=math.inf):
    """Breadth first, to at most so many steps."""
    found, order = {start: 0}, [start]
    for at in order:
        for cell in neighbours(at) if found[at] < most else []:
            if cell not in found:
                found[cell] = found[at] + 1
                order.append(cell)
    return found


def least(count, is_enough):
    """The least number under `count` that is enough, or else `count`."""
    low, high = 0, count
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if is_enough(middle) else (middle + 1, high)
    return low


def king(text, mistake=None):
    whole = numbers(text)
    goal = max(whole)
    grid = {cell for cell, wall in whole.items() if not wall}
    ends = grid | {goal} if mistake == "goal-not-tested" else grid
    steps = HEADINGS if mistake == "only-straight-steps" else [*HEADINGS, *DIAGONALS]

    def edges(at):
        for x, y in near(ends, at, steps):
            if mistake != "never-between-walls" or {(x, at[1]), (at[0], y)} & grid:
                yield (x, y), 1

    if whole[0, 0] and mistake != "start-not-tested":
        return [None]
    return [cheapest({(0, 0): int(mistake != "counts-moves")}, edges, goal.__eq__)]


def effort(text, mistake=None):
    grid = numbers(text)
    goal = max(grid)

    def steps(at):
        rises = [(cell, grid[cell] - grid[at]) for cell in near(grid, at)]
        return [
            (cell, rise if mistake == "descents-are-free" else abs(rise)) for cell, rise in rises
        ]

    def is_enough(limit):
        return goal in distances((0, 0), lambda at: [c for c, rise in steps(at) if rise <= limit])

    if mistake == "sums-the-steps":
        return [cheapest({(0, 0): 0}, steps, goal.__eq__)]
    return [max(least(max(grid.values()), is_enough), int(mistake == "effort-is-never-zero"))]


def falling_bytes(text, mistake=None, side=71, fallen=1024):
    falls, side = [point(word) for word in text.split()], int(side)
    square = {(x, y) for x in range(side) for y in range(side)}

    def steps_after(count):
        grid = square - set(falls[:count])
        return distances((0, 0), lambda at: near(grid, at)).get((side - 1, side - 1))

    yield steps_after(int(fallen))
    cut = least(len(falls) + 1, lambda count: steps_after(count) is None)
    cut += {"byte-before": -1, "byte-after": 1}.get(mistake, 0)
    order = -1 if mistake == "row-first" else 1
    yield "%d,%d" % falls[cut - 1][::order] if 0 < cut <= len(falls) else None


def cubicles(text, mistake=None, to="31,39", steps=50):
    number, goal = int(text), point(to)
    goal = goal[::-1] if mistake == "row-first" else goal
    start = (0, 0) if mistake == "starts-at-the-corner" else (1, 1)
    first = {"no-first-row-or-column": 1, "leaves-the-office": -math.inf}.get(mistake, 0)

    def neighbours(at):
        for dx, dy in HEADINGS:
            x, y = at[0] + dx, at[1] + dy
            ones = bin(x * x + 3 * x + 2 * x * y + y + y * y + number).count("1")
            if min(x, y) >= first and ones % 2 == 0:
                yield x, y

    within_reach = len(distances(start, neighbours, int(steps)))
    return [
        cheapest({start: 0}, lambda at: [(cell, 1) for cell in neighbours(at)], goal.__eq__),
        within_reach - (mistake == "start-not-counted"),
    ]


def cheats(text, mistake=None, saving=100):
    grid = {cell: tile for cell, tile in tiles(text).items() if tile != "#"}
    start, end = (next(c for c in grid if grid[c] == mark) for mark in "SE")
    before, after = (distances(c, lambda at: near(grid, at)) for c in (start, end))
    paid = {"cheat-takes-no-time": 0, "cheat-takes-two-steps": 2}.get(mistake)
    span = max if mistake == "cheat-reaches-a-square" else sum
    counts = {2: 0, 19 if mistake == "cheat-one-step-short" else 20: 0}
    if end not in before:
        return [None, None]
    for (x, y), spent in before.items():
        for (to_x, to_y), left in after.items():
            spare = before[end] - int(saving) - spent - left
            if spare < 0:
                break
            sides = abs(to_x - x), abs(to_y - y)
            if spare >= (sum(sides) if paid is None else paid):
                for reach in counts:
                    counts[reach] += span(sides) <= reach
    return list(counts.values())


def trails(text, mistake=None):
    grid = numbers(text)
    width, height = (n + 1 for n in max(grid))

    def summits(x, y):
        if grid[x, y] == 9:
            return [(x, y)]
        cells = [(x + dx, y + dy) for dx, dy in HEADINGS]
        if mistake == "wraps-round":
            cells = [(x + width * (x < 0), y + height * (y < 0)) for x, y in cells]
        return [end for c in cells if grid.get(c) == grid[x, y] + 1 for end in summits(*c)]

    reached = [summits(*cell) for cell in grid if grid[cell] == 0]
    score, rating = sum(len(set(ends)) for ends in reached), sum(map(len, reached))
    return {
        "counts-trails": [rating, rating],
        "counts-summits": [score, score],
        "one-visited-set": [len(set().union(*reached)), rating],
    }.get(mistake, [score, rating])


def hike(text, mistake=None):
    """It tries every path, a tile at a time, so it is for small maps."""
    grid = {cell: tile for cell, tile in tiles(text).items() if tile != "#"}
    start, goal = (pick(grid, key=lambda cell: cell[1]) for pick in (min, max))

    forks = {cell for cell in grid if len(near(grid, cell)) > 2} | {goal}
    ends = forks if mistake == "ends-anywhere" else {goal}
    dearer = forks if mistake == "forks-counted-twice" else ()

    def longest(slopes):
        ways = {arrow: [step] for arrow, step in zip(">v<^", HEADINGS) if arrow in slopes}
        onward = {at: near(grid, at, ways.get(grid[at], HEADINGS)) for at in grid}
        lengths, walked, untried = [], {}, [(start, 0, int(mistake == "counts-tiles"))]
        while untried:
            at, depth, length = untried.pop()
            while len(walked) > depth:
                walked.popitem()
            walked[at] = True
            if at in ends:
                lengths.append(length)
            for cell in onward[at]:
                if cell not in walked:
                    untried.append((cell, depth + 1, length + 1 + (cell in dearer)))
        return max(lengths, default=None)

    yield longest(">v" if mistake == "only-two-slopes" else ">v<^")
    yield longest("")


PUZZLES = {
    solve.__name__.replace("_", "-"): solve
    for solve in (chiton, path_sum, hill, crucible, blizzard, keys, portals, breach, roll, arrows)
    + (cells, king, effort, cubicles, cheats, trails, hike)
}
PUZZLES["bytes"] = falling_bytes


def answer_to(puzzle, part, *arguments, **given):
    return next(itertools.islice(PUZZLES[puzzle](*arguments, **given), part - 1, None))


if __name__ == "__main__":
    given = dict(pair.split("=") for pair in sys.argv[2:])
    for part, value in enumerate(PUZZLES[sys.argv[1]](sys.stdin.read(), **given), 1):
        print(f"Part {part}: {value}")
