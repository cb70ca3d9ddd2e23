"""rules: ice
mistakes: flawed-slide-over-end
Only rough tiles stop a slide, so it runs on over E."""

import heapq
import sys

WAYS = {"u": (-1, 0), "d": (1, 0), "l": (0, -1), "r": (0, 1)}


def ice_maze_solver(text: str) -> list[str] | None:
    rows = text.splitlines()
    rink = {(r, c): t for r, row in enumerate(rows) for c, t in enumerate(row) if t != "#"}
    heap = [(0, 0, "", cell) for cell in rink if rink[cell] == "S"]
    seen = set()
    while heap:
        moves, distance, path, cell = heapq.heappop(heap)
        if rink[cell] == "E":
            return list(path)
        if cell in seen:
            continue
        seen.add(cell)
        for letter, (dr, dc) in WAYS.items():
            (r, c), slid = cell, 0
            while (r + dr, c + dc) in rink:
                r, c, slid = r + dr, c + dc, slid + 1
                if rink[r, c] == "x":
                    break
            if slid:
                heapq.heappush(heap, (moves + 1, distance + slid, path + letter, (r, c)))
    return None


print(ice_maze_solver(sys.stdin.read()))
