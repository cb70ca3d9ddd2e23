"""rules: reindeer
mistakes: other
The goal is the state at E that faces east, so a last turn may be paid for."""

import heapq
import sys
from collections.abc import Callable, Iterable

State = tuple[int, int, int]
area = sys.stdin.read().split()


def dijkstra(
    start: State, goal: State, edges: Callable[[State], Iterable[tuple[State, int]]]
) -> int:
    heap, done = [(0, start)], set()
    while heap:
        d, u = heapq.heappop(heap)
        if u == goal:
            return d
        if u not in done:
            done.add(u)
            for v, w in edges(u):
                heapq.heappush(heap, (d + w, v))
    return -1


def moves(state: State) -> Iterable[tuple[State, int]]:
    x, y, h = state
    nx, ny = x + (h == 0) - (h == 2), y + (h == 1) - (h == 3)
    turns = [((x, y, (h + t) % 4), 1000) for t in (-1, 1)]
    return turns if area[ny][nx] == "#" else turns + [((nx, ny, h), 1)]


def state_at(letter: str) -> State:
    return [(row.index(letter), y, 0) for y, row in enumerate(area) if letter in row][0]


print(dijkstra(state_at("S"), state_at("E"), moves))
