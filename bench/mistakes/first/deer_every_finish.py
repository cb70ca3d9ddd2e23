"""rules: reindeer
mistakes: flawed-any-arrival
The walk back starts from every heading in which E was reached, not only the cheapest."""

import sys
from heapq import heappop, heappush

Node = tuple[complex, complex]
board = {x + y * 1j: ch for y, row in enumerate(sys.stdin) for x, ch in enumerate(row)}
(start,) = [p for p in board if board[p] == "S"]

costs: dict[Node, int] = {(start, 1): 0}
came_from: dict[Node, set[Node]] = {(start, 1): set()}
frontier: list[tuple[int, int, Node]] = [(0, 0, (start, 1))]
finishes = []
pushes = 0
while frontier:
    cost, _, node = heappop(frontier)
    p, d = node
    if cost > costs[node]:
        continue
    if board[p] == "E":
        finishes.append(node)
        continue
    for nd, total in (d, cost + 1), (d * 1j, cost + 1001), (d * -1j, cost + 1001):
        nxt = (p + nd, nd)
        if board[p + nd] == "#":
            continue
        if nxt not in costs or total < costs[nxt]:
            costs[nxt], came_from[nxt] = total, {node}
            pushes += 1
            heappush(frontier, (total, pushes, nxt))
        elif total == costs[nxt]:
            came_from[nxt].add(node)

layer = set(finishes)
on_path: set[Node] = set()
while layer:
    on_path |= layer
    layer = {before for node in layer for before in came_from[node]} - on_path
print("p1", costs[finishes[0]])
print("p2", len({p for p, _ in on_path}))
