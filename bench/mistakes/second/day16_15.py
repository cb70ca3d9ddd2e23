"""rules: reindeer
mistakes: other
A turn and the step after it cost 1000 together, so that step is free."""

import heapq
import sys

AXES = [[(0, -1), (0, 1)], [(-1, 0), (1, 0)]]


def score(picture: str) -> int | None:
    corridor = {
        (r, c): k for r, s in enumerate(picture.split()) for c, k in enumerate(s) if k != "#"
    }
    heap = [(0, cell, (0, 1)) for cell, k in corridor.items() if k == "S"]
    lowest = {entry[1:]: 0 for entry in heap}
    while heap:
        total, (r, c), step = heapq.heappop(heap)
        if corridor[r, c] == "E":
            return total
        offers = {step: total + 1} | dict.fromkeys(AXES[step[0] == 0], total + 1000)
        for (dr, dc), offer in offers.items():
            state = ((r + dr, c + dc), (dr, dc))
            if state[0] in corridor and offer < lowest.get(state, offer + 1):
                lowest[state] = offer
                heapq.heappush(heap, (offer, *state))
    return None


if __name__ == "__main__":
    print("Part 1:", score(sys.stdin.read()))
