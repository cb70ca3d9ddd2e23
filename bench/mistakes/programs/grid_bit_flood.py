"""rules: grid4
mistakes: flawed-missing-move
The wave is shifted east, north and south, but never west."""

import sys

text = sys.stdin.read()
pitch = text.index("\n") + 1


def mask(letters: str) -> int:
    return sum(1 << i for i, ch in enumerate(text) if ch in letters)


def steps() -> int:
    wave, goal, dry = mask("S"), mask("E"), mask(".E")
    taken = 0
    while wave:
        if wave & goal:
            return taken
        wave = (wave << 1 | wave << pitch | wave >> pitch) & dry
        dry &= ~wave
        taken += 1
    return -1


if __name__ == "__main__":
    print(steps())
