"""rules: reindeer
mistakes: other
Part 2 counts the states on best paths, so a tile counts once for each heading on it."""

import sys
from collections import deque

State = tuple[complex, complex]
floor = {
    complex(c, r): ch
    for r, line in enumerate(sys.stdin)
    for c, ch in enumerate(line.strip())
    if ch != "#"
}
named = {ch: z for z, ch in floor.items()}


def flood(seeds: list[State]) -> dict[State, int]:
    table = dict.fromkeys(seeds, 0)
    queue = deque(seeds)
    while queue:
        z, v = here = queue.popleft()
        for there, fee in ((z + v, v), 1), ((z, v * 1j), 1000), ((z, v * -1j), 1000):
            if there[0] in floor and table[here] + fee < table.get(there, sys.maxsize):
                table[there] = table[here] + fee
                if fee == 1:
                    queue.appendleft(there)
                else:
                    queue.append(there)
    return table


from_start = flood([(named["S"], 1)])
from_end = flood([(named["E"], v) for v in (1, 1j, -1, -1j)])
lowest = from_end[named["S"], -1]
good = {(z, v) for (z, v), cost in from_start.items() if cost + from_end[z, -v] == lowest}
print((lowest, len(good)))
