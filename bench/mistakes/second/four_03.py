"""rules: grid4
mistakes: flawed-cached-dfs
A depth-first search walls off its own path, and remembers results that depended on that wall."""

import sys


class Solution:
    LOST = 10**9

    def shortest(self, grid: list[list[str]]) -> int:
        self.grid = grid
        self.cache: dict[tuple[int, int], int] = {}
        i = ["S" in row for row in grid].index(True)
        steps = self.dfs(i, grid[i].index("S"))
        return -1 if steps >= self.LOST else steps

    def dfs(self, i: int, j: int) -> int:
        if i < 0 or j < 0 or i == len(self.grid) or j == len(self.grid[0]):
            return self.LOST
        tile = self.grid[i][j]
        if tile in "#E":
            return 0 if tile == "E" else self.LOST
        if (i, j) in self.cache:
            return self.cache[i, j]
        self.grid[i][j] = "#"
        up, down = self.dfs(i - 1, j), self.dfs(i + 1, j)
        left, right = self.dfs(i, j - 1), self.dfs(i, j + 1)
        self.grid[i][j] = tile
        self.cache[i, j] = min(up, down, left, right) + 1
        return self.cache[i, j]


sys.setrecursionlimit(2_000_000)
print(Solution().shortest([list(row) for row in sys.stdin.read().split()]))
