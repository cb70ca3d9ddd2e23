"""rules: reindeer
mistakes: flawed-free-first-turn
All four headings at S begin at cost zero."""

import sys
from bisect import insort


class Race:
    def __init__(self, text: str) -> None:
        self.text = text
        pitch = text.index("\n") + 1
        self.offsets = [1, pitch, -1, -pitch]

    def run(self) -> int:
        agenda = [(0, self.text.index("S"), h) for h in range(4)]
        closed = bytearray(4 * len(self.text))
        while agenda:
            cost, at, h = agenda.pop(0)
            if self.text[at] == "E":
                return cost
            if self.text[at] == "#" or closed[4 * at + h]:
                continue
            closed[4 * at + h] = 1
            insort(agenda, (cost + 1, at + self.offsets[h], h))
            for side in (1, 3):
                insort(agenda, (cost + 1000, at, (h + side) % 4))
        return -1


print(Race(sys.stdin.read()).run())
