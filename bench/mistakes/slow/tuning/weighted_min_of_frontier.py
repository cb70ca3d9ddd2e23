"""rules: weighted
mistakes: slow-scan-minimum
The next tile is found by min() over the whole frontier."""

import sys

lines = sys.stdin.read().split()
risk = {
    (x, y): int(digit)
    for y, line in enumerate(lines)
    for x, digit in enumerate(line)
    if digit != "0"
}
goal = len(lines[0]) - 1, len(lines) - 1
frontier = {(0, 0): 0}
settled: dict[tuple[int, int], int] = {}

while frontier and goal not in settled:
    x, y = here = min(frontier, key=lambda tile: frontier[tile])
    settled[here] = frontier.pop(here)
    for near in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
        if near in risk and near not in settled:
            total = settled[here] + risk[near]
            if near not in frontier or total < frontier[near]:
                frontier[near] = total

print("Lowest total risk:", settled.get(goal))
