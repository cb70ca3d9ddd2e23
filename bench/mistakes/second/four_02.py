"""rules: grid4
mistakes: flawed-counts-start
The answer is the number of tiles on the path, which includes the start."""

import sys
from queue import SimpleQueue


def shortest_path(world: dict[complex, str]) -> list[complex] | None:
    previous: dict[complex, complex | None] = {z: None for z in world if world[z] == "S"}
    frontier: SimpleQueue[complex] = SimpleQueue()
    frontier.put(next(iter(previous)))
    while not frontier.empty():
        z = frontier.get()
        if world[z] == "E":
            path = [z]
            while (step := previous[path[-1]]) is not None:
                path.append(step)
            return path[::-1]
        for near in z + 1j, z - 1, z - 1j, z + 1:
            if world.get(near, "#") != "#" and near not in previous:
                previous[near] = z
                frontier.put(near)
    return None


rows = sys.stdin.read().split()
found = shortest_path({x + 1j * y: t for y, row in enumerate(rows) for x, t in enumerate(row)})
print("Shortest path:", len(found) if found else None)
