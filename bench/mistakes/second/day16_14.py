"""rules: reindeer
mistakes: flawed-wrong-facing flawed-prune-ties
The reindeer starts facing west, and a path that ties with an earlier one is thrown away."""

import heapq
import sys
from dataclasses import dataclass, field


@dataclass(order=True)
class Path:
    score: int
    pos: complex = field(compare=False)
    vel: complex = field(compare=False)
    tail: "Path | None" = field(compare=False)


grid = {complex(r, c): x for r, row in enumerate(sys.stdin) for c, x in enumerate(row)}
paths = [Path(0, z, -1j, None) for z in grid if grid[z] == "S"]
record: dict[tuple[complex, complex], int] = {}
winners: list[Path] = []
while paths:
    p = heapq.heappop(paths)
    if winners and p.score > winners[0].score:
        break
    if record.get((p.pos, p.vel), sys.maxsize) <= p.score:
        continue
    record[p.pos, p.vel] = p.score
    if grid[p.pos] == "E":
        winners.append(p)
    if grid[p.pos + p.vel] != "#":
        heapq.heappush(paths, Path(p.score + 1, p.pos + p.vel, p.vel, p))
    for spin in 1j, -1j:
        heapq.heappush(paths, Path(p.score + 1000, p.pos, p.vel * spin, p))

spots = set()
for winner in winners:
    link: Path | None = winner
    while link:
        spots.add(link.pos)
        link = link.tail
print(f"part1={winners[0].score} part2={len(spots)}")
