"""rules: reindeer
mistakes: flawed-merge-unequal
Any way into an unfinished state is listed as a parent, cheap or dear."""

import heapq
import sys


State = tuple[int, int]
text = sys.stdin.read()
w = text.index("\n") + 1
heap = [(0, (text.index("S"), 1))]
final: dict[State, int] = {}
parents: dict[State, list[State]] = {}
while heap:
    cost, state = heapq.heappop(heap)
    if state in final:
        continue
    final[state] = cost
    at, go = state
    for nxt, fee in ((at + go, go), 1), ((at, w // go), 1000), ((at, -w // go), 1000):
        if text[nxt[0]] != "#" and nxt not in final:
            parents.setdefault(nxt, []).append(state)
            heapq.heappush(heap, (cost + fee, nxt))
goals = {s: c for s, c in final.items() if text[s[0]] == "E"}
best = min(goals.values())
wave = {s for s in goals if goals[s] == best}
used: set[State] = set()
while wave:
    used |= wave
    wave = {p for s in wave for p in parents.get(s, [])} - used
print(best, len({at for at, _ in used}))
