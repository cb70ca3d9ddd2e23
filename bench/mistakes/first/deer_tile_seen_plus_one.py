"""rules: reindeer
mistakes: flawed-no-heading flawed-counts-start
The visited set holds tiles without headings, and the start tile is charged as a step."""

import heapq
import sys
from dataclasses import dataclass, field


@dataclass(order=True)
class Reindeer:
    score: int
    position: complex = field(compare=False)
    heading: complex = field(compare=False)


def run(tiles: dict[complex, str]) -> int | None:
    herd = [Reindeer(1, p, 1) for p, tile in tiles.items() if tile == "S"]
    visited = set()
    while herd:
        deer = heapq.heappop(herd)
        if tiles[deer.position] == "E":
            return deer.score
        if deer.position in visited:
            continue
        visited.add(deer.position)
        for rotation, points in (1j, 1001), (1, 1), (-1j, 1001):
            heading = deer.heading * rotation
            if tiles[deer.position + heading] != "#":
                moved = Reindeer(deer.score + points, deer.position + heading, heading)
                heapq.heappush(herd, moved)
    return None


world = {complex(x, y): t for y, row in enumerate(sys.stdin) for x, t in enumerate(row)}
print("Part 1:", run(world))
