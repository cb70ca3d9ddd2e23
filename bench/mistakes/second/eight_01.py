"""rules: octile
mistakes: flawed-overestimate
The estimate is the squared distance to the goal, with no root taken."""

import heapq
import sys
from dataclasses import dataclass, field


@dataclass(order=True)
class Node:
    f: float
    g: float = field(compare=False)
    row: int = field(compare=False)
    col: int = field(compare=False)


def find_path(level: list[str]) -> float | None:
    clear = {(r, c) for r, line in enumerate(level) for c, t in enumerate(line) if t != "#"}
    special = {level[r][c]: (r, c) for r, c in clear}
    goal_row, goal_col = special["E"]
    opened, closed = [Node(0, 0, *special["S"])], set()
    while opened:
        node = heapq.heappop(opened)
        if (node.row, node.col) == special["E"]:
            return node.g
        if (node.row, node.col) in closed:
            continue
        closed.add((node.row, node.col))
        for r in range(node.row - 1, node.row + 2):
            for c in range(node.col - 1, node.col + 2):
                if (r, c) not in closed and {(r, c), (r, node.col), (node.row, c)} <= clear:
                    g = node.g + (2**0.5 if r != node.row and c != node.col else 1)
                    h = (r - goal_row) ** 2 + (c - goal_col) ** 2
                    heapq.heappush(opened, Node(g + h, g, r, c))
    return None


length = find_path(sys.stdin.read().split())
print(None if length is None else format(length, ".7f"))
