"""rules: reindeer
mistakes: flawed-merge-unequal
When a cheaper way into a state is found, the dearer predecessors stay in its list."""

import heapq
import sys
from collections import defaultdict

State = tuple[int, int, int, int]


def solve(grid: list[str]) -> tuple[int, int]:
    spot = {ch: (x, y) for y, row in enumerate(grid) for x, ch in enumerate(row)}
    first = (*spot["S"], 1, 0)
    dist = {first: 0}
    parents: dict[State, list[State]] = defaultdict(list)
    heap = [(0, first)]
    while heap:
        cost, state = heapq.heappop(heap)
        if cost > dist[state]:
            continue
        x, y, dx, dy = state
        edges = [(1, (x + dx, y + dy, dx, dy)), (1000, (x, y, -dy, dx)), (1000, (x, y, dy, -dx))]
        for price, nxt in edges:
            old = dist.get(nxt, sys.maxsize)
            if grid[nxt[1]][nxt[0]] == "#" or cost + price > old:
                continue
            parents[nxt].append(state)
            if cost + price < old:
                dist[nxt] = cost + price
                heapq.heappush(heap, (cost + price, nxt))
    best = min(v for s, v in dist.items() if s[:2] == spot["E"])
    stack = [s for s, v in dist.items() if s[:2] == spot["E"] and v == best]
    used = set(stack)
    while stack:
        for parent in parents[stack.pop()]:
            if parent not in used:
                used.add(parent)
                stack.append(parent)
    return best, len({s[:2] for s in used})


print(solve(sys.stdin.read().split()))
