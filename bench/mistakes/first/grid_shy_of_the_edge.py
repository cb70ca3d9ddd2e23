"""rules: grid4
mistakes: other
The bounds check is off by one, so the first row and column are never entered."""

import sys


def inside(grid: list[str], row: int, col: int) -> bool:
    return 0 < row < len(grid) and 0 < col < len(grid[0])


def fewest_steps(grid: list[str]) -> int | None:
    wave = [(r, line.index("S")) for r, line in enumerate(grid) if "S" in line]
    reached = set(wave)
    steps = 0
    while wave:
        following = []
        for row, col in wave:
            if grid[row][col] == "E":
                return steps
            for r, c in (row, col - 1), (row, col + 1), (row - 1, col), (row + 1, col):
                if inside(grid, r, c) and grid[r][c] != "#" and (r, c) not in reached:
                    reached.add((r, c))
                    following.append((r, c))
        wave = following
        steps += 1
    return None


print("Steps:", fewest_steps(sys.stdin.read().split()))
