"""rules: reindeer
mistakes: other
A turn on the spot costs 1001, as though it included a step."""

import sys
from collections import defaultdict
from heapq import heappop, heappush

STEP, TURN = 1, 1001
COMPASS = ((1, 0), (0, -1), (-1, 0), (0, 1))

maze = [list(line.strip()) for line in sys.stdin]
sx, sy = next((row.index("S"), y) for y, row in enumerate(maze) if "S" in row)
scores: dict[tuple[int, int, int], int] = defaultdict(lambda: 10**18)
scores[sx, sy, 0] = 0
pending = [(0, sx, sy, 0)]
result = None
while pending:
    score, x, y, h = heappop(pending)
    if maze[y][x] == "E":
        result = score
        break
    dx, dy = COMPASS[h]
    for more, nx, ny, nh in (
        (STEP, x + dx, y + dy, h),
        (TURN, x, y, (h + 1) % 4),
        (TURN, x, y, (h - 1) % 4),
    ):
        if maze[ny][nx] != "#" and score + more < scores[nx, ny, nh]:
            scores[nx, ny, nh] = score + more
            heappush(pending, (score + more, nx, ny, nh))

print("Part 1:", result)
