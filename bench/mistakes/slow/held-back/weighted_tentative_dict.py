"""rules: weighted
mistakes: slow-scan-minimum
Tentative costs are kept in a dictionary, which a loop searches for the cheapest each round."""

import sys


def chiton(lines: list[str]) -> int:
    risk = {(x, y): int(d) for y, s in enumerate(lines) for x, d in enumerate(s) if d != "0"}
    goal = len(lines[0]) - 1, len(lines) - 1
    tentative = {(0, 0): 0}
    settled = set()
    while tentative:
        current, lowest = (0, 0), sys.maxsize
        for point, value in tentative.items():
            if value < lowest:
                current, lowest = point, value
        if current == goal:
            return lowest
        del tentative[current]
        settled.add(current)
        x, y = current
        for near in [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]:
            if near in risk and near not in settled:
                tentative[near] = min(tentative.get(near, sys.maxsize), lowest + risk[near])
    return -1


if __name__ == "__main__":
    print(chiton(sys.stdin.read().split()))
