"""rules: octile
mistakes: flawed-overwrite
An open tile takes the latest distance offered, better or not."""

import sys


def read() -> dict[complex, str]:
    rows = sys.stdin.read().split()
    return {complex(x, y): c for y, r in enumerate(rows) for x, c in enumerate(r) if c != "#"}


def travel(ground: dict[complex, str]) -> float:
    frontier = {z: 0.0 for z, c in ground.items() if c == "S"}
    settled = set()
    while frontier:
        z = min(frontier, key=frontier.__getitem__)
        far = frontier.pop(z)
        if ground[z] == "E":
            return far
        settled.add(z)
        for d in (1 + 0j, 1j, -1 + 0j, -1j, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j):
            needed = (z + d, z + d.real, z + d.imag * 1j)
            if z + d not in settled and all(n in ground for n in needed):
                frontier[z + d] = far + abs(d)
    return -1


print("%.6f" % travel(read()))
