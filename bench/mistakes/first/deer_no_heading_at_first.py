"""rules: reindeer
mistakes: flawed-free-first-turn
The reindeer has no heading until its first step, so that step never pays for a turn."""

import heapq
import sys

MOVES = {">": (1, 0), "v": (0, 1), "<": (-1, 0), "^": (0, -1)}


def main() -> None:
    rows = [line.rstrip() for line in sys.stdin]
    heap = [(0, row.index("S"), y, "") for y, row in enumerate(rows) if "S" in row]
    done = set()
    while heap:
        points, x, y, last = heapq.heappop(heap)
        if rows[y][x] == "E":
            print("Part 1:", points)
            return
        if (x, y, last) in done:
            continue
        done.add((x, y, last))
        for arrow, (dx, dy) in MOVES.items():
            if rows[y + dy][x + dx] == "#" or last + arrow in ("<>", "><", "^v", "v^"):
                continue
            extra = 1000 if last and last != arrow else 0
            heapq.heappush(heap, (points + 1 + extra, x + dx, y + dy, arrow))
    print("Part 1:", None)


main()
