"""rules: weighted
mistakes: slow-no-visited
A* that remembers no tile, and gives up on a route that costs more than the whole map."""

import heapq
import sys


def cheapest(tolls: list[list[int]]) -> int:
    bottom, right = len(tolls) - 1, len(tolls[0]) - 1
    budget = sum(toll for row in tolls for toll in row)
    fringe = [(bottom + right, 0, 0, 0)]
    while fringe:
        _, paid, i, j = heapq.heappop(fringe)
        if i == bottom and j == right:
            return paid
        for ni, nj in ((i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1)):
            if ni < 0 or nj < 0 or ni > bottom or nj > right or tolls[ni][nj] == 0:
                continue
            total = paid + tolls[ni][nj]
            if total <= budget:
                heapq.heappush(fringe, (total + bottom - ni + right - nj, total, ni, nj))
    return -1


print(cheapest([[int(ch) for ch in word] for word in sys.stdin.read().split()]))
