"""rules: reindeer
mistakes: flawed-merge-by-tile
Trails are carried forward as bit sets, and stored and joined for each tile without its heading."""

import heapq
import itertools
import sys

Key = tuple[complex, complex]
cave = {r * 1j + c: v for r, s in enumerate(sys.stdin) for c, v in enumerate(s) if v in ".SE"}
ident = {z: n for n, z in enumerate(cave)}
S, E = (next(z for z in cave if cave[z] == v) for v in "SE")

price: dict[Key, int] = {(S, 1): 0}
trail = {S: 1 << ident[S]}
ticket = itertools.count(1)
todo: list[tuple[int, int, complex, complex]] = [(0, 0, S, 1)]
winner = None
while todo:
    paid, _, z, v = heapq.heappop(todo)
    if z == E:
        winner = paid
        break
    if paid != price[z, v]:
        continue
    for w in v, v * -1j, v * 1j:
        if z + w not in cave:
            continue
        offer = paid + (1 if w == v else 1001)
        known = price.get((z + w, w), sys.maxsize)
        extended = trail[z] | 1 << ident[z + w]
        if offer < known:
            price[z + w, w] = offer
            trail[z + w] = extended
            heapq.heappush(todo, (offer, next(ticket), z + w, w))
        elif offer == known:
            trail[z + w] |= extended

print("Part 1:", winner)
print("Part 2:", trail[E].bit_count())
