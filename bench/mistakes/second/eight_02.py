"""rules: octile
mistakes: flawed-cuts-corners
No diagonal step looks at the two tiles beside it."""

import math
import sys
from collections import deque

lines = sys.stdin.read().split()
pitch = len(lines[0]) + 2
board = "#" * pitch + "".join(line.center(pitch, "#") for line in lines) + "#" * pitch
weights = {a * pitch + b: math.hypot(a, b) for a in (1, 0, -1) for b in (1, 0, -1) if a or b}

reach = [math.inf] * len(board)
queued = [False] * len(board)
work = deque([board.index("S")])
reach[work[0]] = 0.0
while work:
    u = work.popleft()
    queued[u] = False
    for offset, weight in weights.items():
        v = u + offset
        if board[v] != "#" and reach[u] + weight + 1e-9 < reach[v]:
            reach[v] = reach[u] + weight
            if not queued[v]:
                queued[v] = True
                work.append(v)

print("{:.8f}".format(reach[board.index("E")]))
