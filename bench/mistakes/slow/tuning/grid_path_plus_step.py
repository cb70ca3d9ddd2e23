"""rules: grid4
mistakes: slow-copies-path
call: bfs rows
Every entry of the queue carries its own list of all the cells before it."""

import collections

Cell = tuple[int, int]


def bfs(grid: list[str]) -> list[Cell] | None:
    height, width = len(grid), len(grid[0])
    start = divmod("".join(grid).index("S"), width)
    queue = collections.deque([(start, [start])])
    seen = {start}
    while queue:
        (i, j), path = queue.popleft()
        if grid[i][j] == "E":
            return path
        for step in (i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j):
            inside = 0 <= step[0] < height and 0 <= step[1] < width
            if inside and grid[step[0]][step[1]] != "#" and step not in seen:
                seen.add(step)
                queue.append((step, path + [step]))
    return None
