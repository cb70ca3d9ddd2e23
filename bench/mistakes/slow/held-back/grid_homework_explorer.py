"""rules: grid4
mistakes: slow-visited-list
call: count_steps matrix,from-rc,to-rc
Searches level by level, and remembers where it has been in a list of two-item lists."""


def get_neighbors(maze: list[list[int]], cell: list[int]) -> list[list[int]]:
    row, col = cell
    result = []
    if row > 0:
        result.append([row - 1, col])
    if row < len(maze) - 1:
        result.append([row + 1, col])
    if col > 0:
        result.append([row, col - 1])
    if col < len(maze[0]) - 1:
        result.append([row, col + 1])
    return [n for n in result if maze[n[0]][n[1]] == 0]


def count_steps(maze: list[list[int]], start: tuple[int, int], goal: tuple[int, int]) -> int:
    been_there = [list(start)]
    this_level = [list(start)]
    steps = 0
    while len(this_level) > 0:
        next_level = []
        for cell in this_level:
            if cell == list(goal):
                return steps
            for neighbor in get_neighbors(maze, cell):
                if neighbor not in been_there:
                    been_there.append(neighbor)
                    next_level.append(neighbor)
        this_level = next_level
        steps += 1
    return -1
