"""rules: reindeer
mistakes: flawed-no-heading
A tile is painted as wall once it has been left, so it is never entered with another heading."""

import bisect
import sys


def navigate(chart: list[list[str]]) -> int:
    agenda = [(0, i, j, 0, 1) for i, row in enumerate(chart) for j, v in enumerate(row) if v == "S"]
    while agenda:
        negated, i, j, di, dj = agenda.pop()
        if chart[i][j] == "E":
            return -negated
        if chart[i][j] == "#":
            continue
        chart[i][j] = "#"
        bisect.insort(agenda, (negated - 1, i + di, j + dj, di, dj))
        bisect.insort(agenda, (negated - 1001, i - dj, j + di, -dj, di))
        bisect.insort(agenda, (negated - 1001, i + dj, j - di, dj, -di))
    return -1


def main() -> None:
    chart = [list(line) for line in sys.stdin.read().split()]
    print("Part 1:", navigate(chart))


if __name__ == "__main__":
    main()
