"""rules: reindeer
mistakes: flawed-first-meeting
Searches from S and from E end at the first state that both have settled."""

import heapq
import sys

Node = tuple[int, int, int, int]
course = sys.stdin.read().split()
letters = {ch: (x, y) for y, row in enumerate(course) for x, ch in enumerate(row)}


class Front:
    def __init__(self, sign: int, seeds: list[Node]) -> None:
        self.sign = sign
        self.heap = sorted((0, seed) for seed in seeds)
        self.settled: dict[Node, int] = {}

    def advance(self) -> Node:
        cost, node = heapq.heappop(self.heap)
        if node not in self.settled:
            self.settled[node] = cost
            x, y, a, b = node
            nx, ny = x + self.sign * a, y + self.sign * b
            if course[ny][nx] != "#":
                heapq.heappush(self.heap, (cost + 1, (nx, ny, a, b)))
            heapq.heappush(self.heap, (cost + 1000, (x, y, b, a)))
            heapq.heappush(self.heap, (cost + 1000, (x, y, -b, -a)))
        return node


ahead = Front(1, [(*letters["S"], 1, 0)])
behind = Front(-1, [(*letters["E"], a, b) for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0))])
answer = None
while ahead.heap and behind.heap:
    met = (ahead if ahead.heap[0] <= behind.heap[0] else behind).advance()
    if met in ahead.settled and met in behind.settled:
        answer = ahead.settled[met] + behind.settled[met]
        break
print("Part 1:", answer)
