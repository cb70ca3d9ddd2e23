"""rules: reindeer
mistakes: flawed-first-arrival
States are visited in layers of moves, and the first score of each stands."""

import sys

COMPASS = {"E": (1, 0, "NS"), "W": (-1, 0, "NS"), "N": (0, -1, "EW"), "S": (0, 1, "EW")}


def main() -> None:
    grid = sys.stdin.read().split()
    layer = [(row.index("S"), y, "E") for y, row in enumerate(grid) if "S" in row]
    score = {layer[0]: 0}
    while layer:
        coming = []
        for x, y, way in layer:
            dx, dy, sides = COMPASS[way]
            options = [((x + dx, y + dy, way), 1)] + [((x, y, s), 1000) for s in sides]
            for state, price in options:
                if state not in score and grid[state[1]][state[0]] != "#":
                    score[state] = score[x, y, way] + price
                    coming.append(state)
        layer = coming
    print(min(v for (x, y, _), v in score.items() if grid[y][x] == "E"))


main()
