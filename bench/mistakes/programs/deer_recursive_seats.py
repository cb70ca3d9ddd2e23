"""rules: reindeer
mistakes: flawed-any-arrival
The seats are gathered from every heading at E, whatever its score."""

import sys
from collections import deque


sys.setrecursionlimit(100000)
plan = {x + y * 1j: c for y, s in enumerate(sys.stdin.read().split()) for x, c in enumerate(s)}
place = {c: z for z, c in plan.items()}
TURNS = {1 + 0j: 1, 1j: 1001, -1j: 1001, -1 + 0j: 2001}
score = {(place["S"], 1 + 0j): 0}
pending = deque(score)
while pending:
    z, d = pending.popleft()
    for t, fee in TURNS.items():
        new = (z + d * t, d * t)
        if plan[z] != "E" and plan[new[0]] != "#" and score[z, d] + fee < score.get(new, 10**9):
            score[new] = score[z, d] + fee
            pending.append(new)
marked = set()


def mark(p: complex, way: complex) -> None:
    marked.add((p, way))
    for turn, price in TURNS.items():
        old = (p - way, way * turn)
        if old not in marked and score.get(old) == score[p, way] - price:
            mark(*old)


arrivals = [state for state in score if state[0] == place["E"]]
for arrival in arrivals:
    mark(*arrival)
print(min(score[a] for a in arrivals), len({p for p, _ in marked}))
