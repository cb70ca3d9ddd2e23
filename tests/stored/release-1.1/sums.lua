-- The least that a script could be in 1.1, with numbers for tiles: cross from corner to corner.
return {
  tiles = { 0, 500 },
  starts = function(maze) return { { 0, 0, cost = maze[0][0] } } end,
  step = function(maze, move, x, y)
    x, y = x + move.dx, y + move.dy
    return maze[y][x], x, y
  end,
  is_goal = function(maze, x, y) return x == maze.width - 1 and y == maze.height - 1 end,
}
