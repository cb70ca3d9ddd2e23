-- A hiker crosses a field of heights, from the top left to the bottom right. The effort of a step
-- is the difference in height, up or down, and that of a route is the effort of its hardest step.

local rules = {
  summary = "least effort, where a route costs its steepest step",
  source = "LeetCode 1631",
  tiles = { 1, 1000000 },
  objective = "max",
  arguments = "matrix",
  least_size = { 1, 1 },
  real_size = { 100, 100 },
}

function rules.starts()
  return { { 0, 0 } }
end

function rules.step(maze, move, x, y)
  local next_x, next_y = x + move.dx, y + move.dy
  local height = maze[next_y][next_x]
  if height then return math.abs(height - maze[y][x]), next_x, next_y end
end

function rules.is_goal(maze, x, y)
  return x == maze.width - 1 and y == maze.height - 1
end

-- Among random heights the steps at the two corners nearly always decide, which hides the rest of a
-- search. So a merely legal field has level corners, and few heights, so that there are ties.
function rules.generate(width, height, is_real)
  local most = is_real and rules.tiles[2] or pick({ 3, 10, 100, 1000 })
  return grid(width, height, function(x, y)
    local to_corner = math.min(x + y, width + height - 2 - x - y)
    return not is_real and width + height > 8 and to_corner < 2 and most // 2 or math.random(most)
  end)
end

rules.examples = { { answers = { 2 }, text = "[[1,2,2],[3,8,2],[5,3,5]]" } }

rules.mistakes = {
  {
    name = "sums-the-steps",
    cause = "the efforts of the steps are added up",
    fix = "The effort so far is the larger of the old one and that of the step.",
    objective = "sum",
  },
  {
    name = "descents-are-free",
    cause = "a step down takes no effort",
    fix = "Take the absolute difference of the two heights.",
    step = function(maze, move, x, y)
      local cost, next_x, next_y = rules.step(maze, move, x, y)
      if cost then return maze[next_y][next_x] > maze[y][x] and cost or 0, next_x, next_y end
    end,
  },
  {
    name = "effort-is-never-zero",
    cause = "the effort is at least 1",
    fix = "Let the search over efforts begin at 0.",
    starts = function() return { { 0, 0, cost = 1 } } end,
  },
}

return rules
