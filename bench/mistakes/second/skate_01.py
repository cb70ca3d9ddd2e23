"""rules: ice
mistakes: flawed-stop-on-push
Better routes are queued again, but the first slide that is seen to end on E is returned."""

import sys
from collections import deque

ARROWS: dict[str, complex] = {"l": -1, "u": -1j, "r": 1, "d": 1j}


def skate(ice: dict[complex, str]) -> list[str] | None:
    best = {z: (0, 0.0, "") for z in ice if ice[z] == "S"}
    todo = deque(best)
    while todo:
        here = todo.popleft()
        count, metres, plan = best[here]
        for key, push in ARROWS.items():
            z = here
            while ice.get(z + push, "#") != "#" and (z == here or ice[z] in " S"):
                z += push
            if ice[z] == "E":
                return [*plan, key]
            offer = (count + 1, metres + abs(z - here), plan + key)
            if z not in best or offer[:2] < best[z][:2]:
                best[z] = offer
                todo.append(z)
    return None


text = sys.stdin.read().splitlines()
print(skate({complex(x, y): t for y, line in enumerate(text) for x, t in enumerate(line)}))
