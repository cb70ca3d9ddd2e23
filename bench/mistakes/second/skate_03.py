"""rules: ice
mistakes: flawed-mark-on-push
A resting place gets its parent when it is first pushed, and never a better one."""

import heapq
import sys

MOVE = 1_000_000


def directions(text: str) -> list[str] | None:
    rows = text.splitlines()
    w = len(rows[0]) + 2
    pad = "".join(row.center(w, "#") for row in ["", *rows, ""])
    start = pad.find("S")
    via = {start: (start, "")}
    heap = [(0, start)]
    while heap:
        cost, p = heapq.heappop(heap)
        if pad[p] == "E":
            letters = []
            while p != start:
                p, letter = via[p]
                letters.append(letter)
            return letters[::-1]
        for letter, d in zip("drul", (w, 1, -w, -1)):
            q, total = p, cost + MOVE
            while pad[q + d] != "#":
                q, total = q + d, total + 1
                if pad[q] == "x" or pad[q] == "E":
                    break
            if q not in via:
                via[q] = (p, letter)
                heapq.heappush(heap, (total, q))
    return None


print(directions(sys.stdin.read()))
