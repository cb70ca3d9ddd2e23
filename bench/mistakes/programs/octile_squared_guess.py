"""rules: octile
mistakes: flawed-overestimate
The heuristic is the squared distance, with no root taken."""

import heapq
import sys


text = sys.stdin.read()
w = text.index("\n") + 1
text = "#" * w + text.replace("\n", "#") + "#" * (w + 2)
goal = text.index("E")


def guess(at: int) -> int:
    return (at // w - goal // w) ** 2 + (at % w - goal % w) ** 2


opened = [(0.0, 0.0, text.index("S"))]
closed: dict[int, float] = {}
while opened and goal not in closed:
    _, g, at = heapq.heappop(opened)
    if at in closed:
        continue
    closed[at] = g
    for a in (-1, 0, 1):
        for b in (-w, 0, w):
            if (a or b) and "#" not in (text[at + a], text[at + b], text[at + a + b]):
                new = g + (2**0.5 if a and b else 1)
                heapq.heappush(opened, (new + guess(at + a + b), new, at + a + b))
print(round(closed.get(goal, -1), 6))
