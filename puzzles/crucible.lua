-- A crucible goes from the top left to the bottom right, and loses the heat of each block that it
-- enters. It cannot reverse, and between turns it must run at least `least` blocks and at most
-- `most`. The same holds for the run on which it stops.

local rules = {
  summary = "least heat loss, with a least and a most straight run",
  source = "Advent of Code 2023, day 17 (Eric Wastl)",
  tiles = "123456789",
  moves = { "east", "south", "west", "north" },
  state = { "heading", "run" },
  parts = { { least = 1, most = 3 }, { least = 4, most = 10 } },
  habits = { "square" },
  real_size = { 141, 141 },
}

-- A real city has a million states, and Lua reads a local sooner than a field of the maze.
local least, most, right, bottom

function rules.read(maze)
  least, most, right, bottom = maze.part.least, maze.part.most, maze.width - 1, maze.height - 1
end

-- With a run of 0 it has not moved, and may set off in any direction.
function rules.starts()
  return { { 0, 0, 0, 0 } }
end

function rules.step(maze, move, x, y, heading, run)
  local way = move.number
  if way == heading then
    if run >= most then return end
    run = run + 1
  elseif run == 0 or (run >= least and (way - heading) % 2 == 1) then
    run = 1
  else
    return
  end
  x, y = x + move.dx, y + move.dy
  return maze[y][x], x, y, way, run
end

function rules.is_goal(_, x, y, _, run)
  return x == right and y == bottom and run >= least
end

rules.promises = {
  {
    breach = "has a side under 5, on which part 2 may have no answer",
    holds = function(maze) return maze.width >= 5 and maze.height >= 5 end,
  },
}

-- A real city is square, with 1 to 6 in its corners and 5 to 9 in its middle.
function rules.generate(width, height, is_real)
  width, height = math.max(width, 5), math.max(height, 5)
  if not is_real then
    local cheap = math.random() / 2
    return grid(width, height, function() return math.random() < cheap and 1 or math.random(9) end)
  end
  return grid(width, width, function(x, y)
    local outward = (math.abs(2 * x + 1 - width) + math.abs(2 * y + 1 - width)) / (2 * width)
    local coolest = math.max(1, 5 - math.floor(6 * outward))
    return math.random(coolest, math.min(9, coolest + 5))
  end)
end

rules.examples = {
  { answers = { 102, 94 }, text = [[
2413432311323
3215453535623
3255245654254
3446585845452
4546657867536
1438598798454
4457876987766
3637877979653
4654967986887
4564679986453
1224686865563
2546548887735
4322674655533
]] },
}

local function setting_off(ways, run)
  return function()
    local starts = {}
    for i, way in ipairs(ways) do starts[i] = { 0, 0, way, run } end
    return starts
  end
end

-- From such a start, a turn needs a run of `least` as it does later.
local function step_without_free_start(maze, move, x, y, heading, run)
  if run > 0 or move.number == heading then return rules.step(maze, move, x, y, heading, run) end
end

rules.mistakes = {
  {
    name = "no-least-run-at-goal",
    cause = "the crucible may stop at the goal before its least run",
    fix = "At the goal, ask for the same least run as before a turn.",
    is_goal = function(_, x, y) return x == right and y == bottom end,
  },
  {
    name = "starts-east-only",
    cause = "the crucible can only set off to the east",
    fix = "Queue two starts, one heading east and one heading south.",
    starts = setting_off({ 1 }, 0),
    step = step_without_free_start,
  },
  {
    name = "starts-south-only",
    cause = "the crucible can only set off to the south",
    fix = "Queue two starts, one heading east and one heading south.",
    starts = setting_off({ 2 }, 0),
    step = step_without_free_start,
  },
  {
    name = "first-run-too-short",
    cause = "the start counts as a block of the first run",
    fix = "Start with a run of 0, since no block has been entered yet.",
    starts = setting_off({ 1, 2 }, 1),
  },
}

return rules
