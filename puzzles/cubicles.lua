-- The input is one number, from which a formula gives the walls of an office. It goes on for ever
-- to the right and down. From 1,1, part 1 asks for the fewest steps to a point, and part 2 for the
-- number of tiles that so many steps can reach.

local rules = {
  summary = "fewest steps, and tiles within reach, in an endless office",
  source = "Advent of Code 2016, day 13 (Eric Wastl)",
  tiles = ".#",
  walls = "#",
  settings = { to = { 31, 39 }, steps = 50 },
  solvable = true,
}

local function has_even_ones(number, x, y)
  local bits, is_even = x * x + 3 * x + 2 * x * y + y + y * y + number, true
  while bits > 0 do bits, is_even = bits & (bits - 1), not is_even end
  return is_even
end

local function is_open(number, x, y)
  return x >= 0 and y >= 0 and has_even_ones(number, x, y)
end

function rules.parse(text)
  local number = tonumber(text:match("^%s*(%d+)%s*$"))
  if not number or number > 1e15 then
    return nil, "the input must be one whole number of up to 15 digits"
  end
  local maze = endless(function(x, y) return is_open(number, x, y) and "." or "#" end)
  maze.number = number
  return maze
end

function rules.write(maze)
  return maze.number
end

function rules.starts()
  return { { 1, 1 } }
end

function rules.step(maze, move, x, y)
  x, y = x + move.dx, y + move.dy
  if maze[y][x] == "." then return 1, x, y end
end

function rules.is_goal(maze, x, y)
  return x == maze.settings.to.x and y == maze.settings.to.y
end

local function within_reach(maze)
  return #search(nil, { limit = maze.settings.steps })
end

rules.parts = { {}, { answer = within_reach } }

rules.habits = {
  { breach = "has a wall at 1,1", holds = function(maze) return maze[1][1] == "." end },
}

-- Real programs have both settings in their source.
function rules.vary(maze)
  return maze.settings
end

-- Whether a way leads from the goal to the start. Most offices fall into small pockets, so this
-- seldom has far to look.
local function has_way(number, goal)
  local seen, far = {}, 2 * (goal.x + goal.y)
  local function leads(x, y)
    if x + y > far or seen[y << 32 | x] or not is_open(number, x, y) then return false end
    seen[y << 32 | x] = true
    return x == 1 and y == 1
      or leads(x - 1, y) or leads(x, y - 1) or leads(x + 1, y) or leads(x, y + 1)
  end
  return is_open(number, 1, 1) and leads(goal.x, goal.y)
end

-- About one number in 170 has a path to the real goal. Real ones have four digits.
function rules.generate(_, _, is_real, settings)
  local number
  for _ = 1, 1000 do
    number = is_real and math.random(1000, 9999) or math.random(0, 999999)
    if has_way(number, settings.to) then break end
  end
  return number
end

rules.examples = { { answers = { 11, 151 }, settings = { to = { 7, 4 } }, text = "10" } }

rules.mistakes = {
  {
    name = "starts-at-the-corner",
    cause = "the walk starts at 0,0",
    fix = "Start at 1,1.",
    starts = function() return { { 0, 0 } } end,
  },
  {
    name = "row-first",
    cause = "the goal is taken as y,x",
    fix = "The formula tells x from y, so keep to one order from the goal to the test for a wall.",
    in_part = 1,
    is_goal = function(maze, x, y) return rules.is_goal(maze, y, x) end,
  },
  {
    name = "leaves-the-office",
    cause = "x and y may be negative",
    fix = "Test for negative coordinates before you use the formula.",
    in_part = 2,
    step = function(maze, move, x, y)
      x, y = x + move.dx, y + move.dy
      if has_even_ones(maze.number, x, y) then return 1, x, y end
    end,
  },
  {
    name = "no-first-row-or-column",
    cause = "the tiles where x or y is 0 cannot be entered",
    fix = "Only negative coordinates are outside the office.",
    step = function(maze, move, x, y)
      if x + move.dx > 0 and y + move.dy > 0 then return rules.step(maze, move, x, y) end
    end,
  },
  {
    name = "start-not-counted",
    cause = "the start is not among the tiles that can be reached",
    fix = "Put the start in the visited set before the search.",
    in_part = 2,
    answer = function(maze) return within_reach(maze) - 1 end,
  },
}

return rules
