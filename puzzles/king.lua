-- A king goes from the top left of a square to the bottom right, over the tiles that are 0. It may
-- step to any of its eight neighbours, even between two walls. The answer counts the tiles of the
-- path, so the start costs 1; and if that is a wall there is no start at all.

local rules = {
  summary = "fewest tiles on a king's path from corner to corner",
  source = "LeetCode 1091",
  tiles = "01",
  walls = "1",
  moves = {
    "east", "south", "west", "north", "south-east", "south-west", "north-west", "north-east",
  },
  arguments = "matrix",
  least_size = { 1, 1 },
  real_size = { 100, 100 },
}

function rules.starts(maze)
  return maze[0][0] == 0 and { { 0, 0, cost = 1 } } or {}
end

function rules.step(maze, move, x, y)
  x, y = x + move.dx, y + move.dy
  if maze[y][x] == 0 then return 1, x, y end
end

function rules.is_goal(maze, x, y)
  return x == maze.width - 1 and y == maze.height - 1
end

function rules.estimate(maze, x, y)
  return math.max(maze.width - 1 - x, maze.height - 1 - y)
end

rules.promises = {
  { breach = "is not square", holds = function(maze) return maze.width == maze.height end },
}

-- A king gets through until about 59% of the tiles are walls. Near that share its path winds.
-- A merely legal grid has fewer walls, but often one in a corner.
function rules.generate(side, _, is_real)
  local share = is_real and 0.35 + 0.2 * math.random() or 0.4 * math.random()
  local made = grid(side, side, function() return math.random() < share and 1 or 0 end)
  local corners = is_real and { 0, 0 } or pick({ { 0, 0 }, { 1, 0 }, { 0, 1 } })
  made[0][0], made[side - 1][side - 1] = table.unpack(corners)
  return made
end

rules.examples = { { answers = { 4 }, text = "[[0,0,0],[1,1,0],[1,1,0]]" } }

rules.mistakes = {
  {
    name = "start-not-tested",
    cause = "the path may begin on a wall",
    fix = "Give -1 at once if the first tile is 1, before the goal is looked for.",
    starts = function() return { { 0, 0, cost = 1 } } end,
  },
  {
    name = "goal-not-tested",
    cause = "the path may end on a wall",
    fix = "Test a neighbour for a wall before you test it for the goal.",
    step = function(maze, move, x, y)
      x, y = x + move.dx, y + move.dy
      if maze[y][x] == 0 or rules.is_goal(maze, x, y) then return 1, x, y end
    end,
  },
  {
    name = "counts-moves",
    cause = "the moves are counted, and not the tiles",
    fix = "Start with a length of 1.",
    starts = function(maze) return maze[0][0] == 0 and { { 0, 0 } } or {} end,
  },
  {
    name = "only-straight-steps",
    cause = "there are no diagonal steps",
    fix = "List all eight neighbours.",
    step = function(maze, move, x, y)
      if move.dx * move.dy == 0 then return rules.step(maze, move, x, y) end
    end,
  },
  {
    name = "never-between-walls",
    cause = "a diagonal step cannot pass between two walls",
    fix = "Test only the tile that a step ends on.",
    step = function(maze, move, x, y)
      if maze[y][x + move.dx] == 0 or maze[y + move.dy][x] == 0 then
        return rules.step(maze, move, x, y)
      end
    end,
  },
}

return rules
