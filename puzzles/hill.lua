-- A walker climbs to E in the fewest steps. Heights go from a up to z; S is as high as a, and E as
-- high as z. A step may rise by one at most, and may fall by any amount. Part 1 starts at S, and
-- part 2 at whichever tile of height a is best.

local letters = "abcdefghijklmnopqrstuvwxyz"

local rules = {
  summary = "fewest steps to a summit, rising by one at most",
  source = "Advent of Code 2022, day 12 (Eric Wastl)",
  tiles = letters .. "SE",
  marks = "SE",
  parts = { { starts = { S = true } }, { starts = { S = true, a = true } } },
  solvable = true,
  real_size = { 160, 41 },
}

-- By tile, maze.level is its height, and maze.reach is the greatest height one step from it.
function rules.read(maze)
  maze.level, maze.reach = { S = 1, E = 26 }, {}
  for level = 1, 26 do maze.level[letters:sub(level, level)] = level end
  for tile, level in pairs(maze.level) do maze.reach[tile] = level + 1 end
  maze.goal_x, maze.goal_y = maze:find("E")
end

function rules.starts(maze)
  local starts = {}
  for x, y, tile in maze:cells() do
    if maze.part.starts[tile] then starts[#starts + 1] = { x, y } end
  end
  return starts
end

function rules.step(maze, move, x, y)
  local reach = maze.reach[maze[y][x]]
  x, y = x + move.dx, y + move.dy
  local tile = maze[y][x]
  if tile and maze.level[tile] <= reach then return 1, x, y end
end

function rules.is_goal(maze, x, y)
  return maze[y][x] == "E"
end

function rules.estimate(maze, x, y)
  return math.abs(x - maze.goal_x) + math.abs(y - maze.goal_y)
end

local ways = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } }

local function letter(level)
  level = math.max(1, math.min(26, level))
  return letters:sub(level, level)
end

-- A random walk that never crosses itself, of this length unless it runs out of room.
local function random_trail(width, height, length)
  local is_free = grid(width, height, true)
  local trail = { { math.random(0, width - 1), math.random(0, height - 1) } }
  while #trail < length do
    local x, y = table.unpack(trail[#trail])
    is_free[y][x] = false
    local choices = {}
    for _, way in ipairs(ways) do
      if is_free[y + way[2]][x + way[1]] then choices[#choices + 1] = { x + way[1], y + way[2] } end
    end
    if #choices > 0 then
      trail[#trail + 1] = pick(choices)
    elseif #trail > 1 then
      trail[#trail] = nil
    else
      return random_trail(width, height, math.max(26, length - 1))
    end
  end
  return trail
end

-- Random heights, crossed by a trail that can be climbed. That takes 26 tiles or more.
local function rough_land(width, height)
  width, height = math.max(width, 2), math.max(height, 2)
  while width * height < 30 do
    if width < height then width = width + 1 else height = height + 1 end
  end
  local made = grid(width, height, function() return pick(letters) end)
  local trail = random_trail(width, height, math.random(26, math.max(34, width * height // 3)))
  -- From the summit down, tiles beyond the 26 are spent on level stretches and on drops.
  local level, spare = 26, #trail - 26
  for i = #trail - 1, 2, -1 do
    local spent = math.random(i + spare) <= spare and math.min(spare, pick({ 1, 3, 3 })) or 0
    level, spare = math.min(26, level - 1 + spent), spare - spent
    made[trail[i][2]][trail[i][1]] = letter(level)
  end
  made[trail[1][2]][trail[1][1]] = "S"
  made[trail[#trail][2]][trail[#trail][1]] = "E"
  return made
end

-- How far a tile is along a spiral that fills a square, clockwise and inwards from the top left.
local function along_spiral(x, y, side)
  local ring = math.min(x, y, side - 1 - x, side - 1 - y)
  local inner = side - 2 * ring
  local along = x + y - 2 * ring
  return side * side - inner * inner + (x >= y and along or 4 * (inner - 1) - along)
end

-- A real map has a column of a that holds S, a column of b, and then a plain of c with hollows
-- of a. On the plain stands a spiral that rises from d to E.
local function spiral_on_plain(width, height)
  width, height = math.max(width, 8), math.max(height, 5)
  local made = grid(width, height, function(x)
    return x == 0 and "a" or x == 1 and "b" or pick("accccc")
  end)
  local room = math.min(width - 3, height)
  local side = room < 7 and 5 or 7
  local lane = math.max(1, math.min(3, room // side))
  local span = side * lane
  local left, top = math.random(3, width - span), math.random(0, height - span)
  for y = 0, span - 1 do
    for x = 0, span - 1 do
      local along = along_spiral(x // lane, y // lane, side)
      made[top + y][left + x] = letter(4 + along * 23 // (side * side - 1))
    end
  end
  made[math.random(0, height - 1)][0] = "S"
  made[top + span // 2][left + span // 2] = "E"
  return made
end

function rules.generate(width, height, is_real)
  return (is_real and spiral_on_plain or rough_land)(width, height)
end

rules.examples = {
  { answers = { 31, 29 }, text = [[
Sabqponm
abcryxxl
accszExk
acctuvwj
abdefghi
]] },
}

rules.mistakes = {
  {
    name = "summit-above-z",
    cause = "E is higher than z, so it cannot be entered from y",
    fix = "Give E the height of z.",
    read = function(maze)
      rules.read(maze)
      maze.level.E = 27
    end,
  },
  {
    name = "start-climbs-anything",
    cause = "a step from S may rise by any amount",
    fix = "Give S the height of a, and test its steps like all others.",
    read = function(maze)
      rules.read(maze)
      maze.reach.S = 26
    end,
  },
  {
    name = "falls-by-one-at-most",
    cause = "a step may fall by only one",
    fix = "Limit only the rise: test to - from <= 1, without an absolute value.",
    step = function(maze, move, x, y)
      local cost, next_x, next_y = rules.step(maze, move, x, y)
      if cost and maze.level[maze[y][x]] - maze.level[maze[next_y][next_x]] <= 1 then
        return cost, next_x, next_y
      end
    end,
  },
}

return rules
