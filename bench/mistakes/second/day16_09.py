"""rules: reindeer
mistakes: flawed-any-arrival
The tiles of every path that reaches E are collected, even after the best score has passed."""

import sys
from heapq import heapify, heappop, heappush


def both_parts(text: str) -> tuple[int, int]:
    span = text.index("\n") + 1
    sides = {1: (span, -span), -1: (span, -span), span: (1, -1), -span: (1, -1)}
    waiting = {(0, text.index("S"), 1): 0}
    order = list(waiting)
    heapify(order)
    finished = set()
    scores, good = [], 0
    while order:
        score, here, step = entry = heappop(order)
        footprints = waiting.pop(entry) | 1 << here
        if (here, step) in finished:
            continue
        finished.add((here, step))
        if text[here] == "E":
            scores.append(score)
            good |= footprints
            continue
        for way in (step, *sides[step]):
            if text[here + way] != "#":
                entry = (score + (1001, 1)[way == step], here + way, way)
                if entry not in waiting:
                    heappush(order, entry)
                waiting[entry] = waiting.get(entry, 0) | footprints
    return min(scores), good.bit_count()


print(both_parts(sys.stdin.read()))
