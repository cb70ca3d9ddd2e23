"""rules: grid4
mistakes: slow-visited-list
call: solve matrix,from-rc,to-rc
Breadth first with linked nodes, and the explored positions are kept in a list."""

from collections import deque
from dataclasses import dataclass
from typing import Optional

Position = tuple[int, int]


@dataclass
class Node:
    position: Position
    parent: Optional["Node"] = None

    def route(self) -> list[Position]:
        positions = []
        node: Optional[Node] = self
        while node is not None:
            positions.append(node.position)
            node = node.parent
        return positions[::-1]


def solve(maze: list[list[int]], start: Position, end: Position) -> Optional[list[Position]]:
    frontier = deque([Node(start)])
    explored = [start]
    while frontier:
        node = frontier.popleft()
        if node.position == end:
            return node.route()
        for d_row, d_col in [(0, -1), (0, 1), (-1, 0), (1, 0)]:
            row, col = node.position[0] + d_row, node.position[1] + d_col
            if row not in range(len(maze)) or col not in range(len(maze[0])):
                continue
            if maze[row][col] == 0 and (row, col) not in explored:
                explored.append((row, col))
                frontier.append(Node((row, col), node))
    return None
